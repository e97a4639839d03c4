import { countOf, formFor } from '../grammar';

const words: Catalogues['slide'] = {
  untitled: 'Olhe e pense',
  quoted: (sentence) => `“${sentence}”`,
  startTimer: (minutes) => `Marcar ${countOf(minutes, 'minuto')}`,
  stopTimer: 'Tirar o temporizador',
  timeLeft: (minutes) =>
    minutes
      ? `Temporizador: ${formFor(minutes, 'resta', 'restam')} até ${minutes} min`
      : 'Temporizador: o tempo acabou',
  givenWith: (setting) => `usado com “${setting}”`,
};

export default words;
