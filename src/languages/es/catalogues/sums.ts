import { listOf } from '@lib/language';

const words: Catalogues['sums'] = {
  lookAtDice: 'Mirar los dados',
  coverOne: 'Tapar uno',
  throwDice: 'Tirar los dados',
  nextThrow: 'Siguiente tirada',
  tip: 'Avanza con el botón verde, la barra espaciadora o el control remoto.',
  flashAgain: 'Otro vistazo',
  countNext: 'Contar otro punto',
  picture: 'Dibujo',
  bestPicture: 'El mejor para cada suma',
  look: 'Puntos o cifras',
  looks: {
    dots: 'Puntos',
    larger: 'El mayor, en cifra',
    numerals: 'Cifras',
    cover: 'El mayor se tapa',
  },
  swap: 'Cambiar el orden',
  mark: 'Marcar para repasar',
  marked: 'Para repasar',
  dice: 'Números',
  faces: { '1-6': 'Del 1 al 6', '0-10': 'Del 0 al 10' },
  settings: 'Ajustes',
  seen: {
    values: (values) => listOf(values.map((value) => value ?? 'oculto')),
    thrown: (values) => `Dados: ${values}`,
    unthrown: 'Dados, aún sin tirar',
    covered: (die) => `${die}, tapado`,
    hidden: (die) => `${die}, oculto`,
    shows: (die, face) => `${die}: ${face}`,
    countable: (die, face) => `${die}: ${face}. Contar un punto`,
  },
  choosing: {
    title: 'Elegir los dados',
    tapKnown: 'Toca el dado que verá la clase.',
    tapKnownAndTotal: 'Toca el dado que verá la clase y luego el total.',
    replaces: 'Estos sustituyen a los dados de la mesa.',
    comesNext: 'Estos serán la próxima tirada.',
    total: 'El total',
  },
};

export default words;
