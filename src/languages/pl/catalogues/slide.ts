import { countOf } from '../grammar';

const words: Catalogues['slide'] = {
  untitled: 'Popatrz i pomyśl',
  quoted: (sentence) => `„${sentence}”`,
  startTimer: (minutes) => `Odmierz ${countOf(minutes, 'minutę', 'minuty', 'minut', 'minuty')}`,
  stopTimer: 'Schowaj minutnik',
  timeLeft: (minutes) =>
    minutes ? `Minutnik: jeszcze najwyżej ${minutes} min` : 'Minutnik: koniec czasu',
  givenWith: (setting) => `tylko razem z „${setting}”`,
};

export default words;
