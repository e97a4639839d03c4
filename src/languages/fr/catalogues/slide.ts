import { countOf } from '../grammar';

const words: Catalogues['slide'] = {
  untitled: 'Regarde et réfléchis',
  quoted: (sentence) => `« ${sentence} »`,
  startTimer: (minutes) => `Minuteur : ${countOf(minutes, 'minute')}`,
  stopTimer: 'Ranger le minuteur',
  timeLeft: (minutes) =>
    minutes ? `Minuteur : encore ${minutes} min au plus` : 'Minuteur : temps écoulé',
  givenWith: (setting) => `une valeur accompagnée de « ${setting} »`,
};

export default words;
