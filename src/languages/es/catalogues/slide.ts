import { countOf, formFor } from '../grammar';

const words: Catalogues['slide'] = {
  untitled: 'Mira y piensa',
  quoted: (sentence) => `«${sentence}»`,
  startTimer: (minutes) => `Cronometrar ${countOf(minutes, 'minuto')}`,
  stopTimer: 'Quitar el cronómetro',
  timeLeft: (minutes) =>
    minutes
      ? `Cronómetro: ${formFor(minutes, 'queda', 'quedan')} ${minutes} min o menos`
      : 'Cronómetro: se acabó el tiempo',
  givenWith: (setting) => `un valor acompañado de «${setting}»`,
};

export default words;
