import { countOf } from '../grammar';

const words: Catalogues['vote'] = {
  untitled: 'Manos arriba',
  yes: 'Sí',
  no: 'No',
  counted: (options) =>
    options.map(([label, hands]) => `${label}: ${countOf(hands, 'mano')}.`).join(' '),
  handsFor: (label) => `Manos por «${label}»`,
  oneMore: (label) => `${label}: una más`,
  oneFewer: (label) => `${label}: una menos`,
  then: 'Antes',
  now: 'Ahora',
  count: 'Contar con el control remoto',
  addHand: 'Sumar una mano',
  moveOn: 'Seguir',
  backMovesOn: (label) => `Avanzar suma una mano. Atrás pasa a «${label}».`,
  backFinishes: 'Avanzar suma una mano. Atrás termina de contar.',
  takeOff: 'Quitar una mano',
  finish: 'Terminar de contar',
  again: 'Votar otra vez',
  lastVote: 'Volver a la votación anterior',
  givenWith: (setting) => `un valor acompañado de «${setting}»`,
  oneOfSeveral: 'una opción acompañada de otra, como mínimo',
};

export default words;
