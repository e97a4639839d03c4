import { listOf } from '@lib/language';
import { capitalise, countOf, formFor, theNumbers } from '../grammar';

const GAMES = { clock: 'Round the Clock', centennial: 'Centennial' };
const TURNS = { single: 'Una tirada', rollOn: 'Tirada extra', three: 'Tres tiradas' };
const STEPS = { single: 'un número por tirada', doubleStep: 'avance doble', run: 'escaleras' };
const VERDICTS = {
  miss: 'fallo',
  single: 'acierto, por un dado',
  total: 'acierto, por el total',
  adding: 'acierto, sumando',
  doubleStep: 'acierto, avance doble',
};

const howMany = (dice: number): string => ['un dado', 'dos dados', 'tres dados'][dice - 1]!;
const joined = (joiner: string, ...parts: unknown[]): string => parts.filter(Boolean).join(joiner);

const words: Catalogues['text'] = {
  rules: {
    games: GAMES,
    turnNames: TURNS,
    turnRules: {
      single: 'Un turno es una tirada.',
      rollOn: 'Si aciertas, tiras otra vez.',
      three: 'Un turno son tres tiradas.',
    },
    steps: STEPS,
    stepTitles: { single: 'Un número por tirada', doubleStep: 'Avance doble', run: 'Escaleras' },
    otherGame: (dice, back, run) => joined(', ', dice, back && 'ida y vuelta', run && 'escaleras'),
    summary: ({ game, dice, course, step, turn, rounds }) =>
      capitalise(
        joined(
          ', ',
          dice,
          joined(
            ' ',
            game && GAMES[game],
            course && `hasta el ${course.goal}`,
            course?.back && 'y de vuelta',
          ),
          step && STEPS[step],
          turn && TURNS[turn].toLowerCase(),
          rounds && countOf(rounds, 'ronda'),
        ),
      ),
  },
  dice: {
    names: ['Dado azul', 'Dado amarillo', 'Dado rosa'],
    kinds: {
      sides4: '4 caras',
      sides6: '6 caras',
      sides8: '8 caras',
      sides10: '10 caras',
      sides12: '12 caras',
      digits: 'Del 0 al 9',
      loaded: 'Cargado al 6',
    },
    any: howMany,
    ordinary: (dice) => `${howMany(dice)} ${formFor(dice, 'normal', 'normales')}`,
    sided: (dice, sides) => `${howMany(dice)} de ${sides} caras`,
    numbered: (dice, first, last) => `${howMany(dice)} del ${first} al ${last}`,
    marked: (dice, faces) => `${howMany(dice)} con las caras ${faces.join(', ')}`,
    notAFace: (typed, { min, max }) =>
      `«${typed}» no es un número entero del ${min} al ${max}. Separa las caras con espacios.`,
    wrongFaceCount: (faces, { min, max }) =>
      `Un dado debe tener de ${min} a ${max} caras, no ${faces}.`,
  },
  throws: {
    onADie: (number) => `${number} en un dado`,
    label: (dice, verdict, run) =>
      `${listOf(dice)}: ${VERDICTS[verdict]}${run ? `, escalera de ${run}` : ''}`,
    hit: 'Acierto.',
    miss: 'Fallo.',
    crossedOff: (numbers) => `${formFor(numbers.length, 'Tachado')}: ${listOf(numbers)}`,
    missed: (need) => `No salió el ${need}`,
  },
  whyMissed: {
    onlyDie: (need, face) => `El dado muestra un ${face}, no un ${need}.`,
    neitherDie: (need) => `Ningún dado muestra un ${need}.`,
    neitherDieNorTotal: (need, total) => `Ningún dado muestra un ${need}, y el total es ${total}.`,
    wrongTotal: (need, total) => `El total es ${total}, no ${need}.`,
    noDie: (need) => `Ningún dado muestra un ${need}.`,
    noDieNorSum: (need, total) =>
      `Ningún dado muestra un ${need}, ninguna pareja lo suma y los tres suman ${total}.`,
    noSum: (need, total) => `Ninguna pareja suma ${need}, y los tres dados suman ${total}.`,
  },
  whyHit: {
    onlyDie: (need) => `El dado muestra un ${need}.`,
    oneDie: (need) => `Un dado muestra un ${need}.`,
    bothDice: (need) => `Los dos dados muestran un ${need}, y vale una vez.`,
    twoOfThree: (need) => `Dos dados muestran un ${need}, y vale una vez.`,
    allThree: (need) => `Los tres dados muestran un ${need}, y vale una vez.`,
    addUp: (need, faces) => `${listOf(faces)} suman ${need}.`,
    totalInstead: (need) => `Ningún dado muestra un ${need}, pero el total es ${need}.`,
    total: (need) => `El total es ${need}.`,
    doubleStep: (need, next) => `Un dado muestra un ${need}, y el otro un ${next}: avance doble.`,
    run: (further) => `Los mismos dados forman también ${theNumbers(further)}.`,
  },
  whyNotNext: {
    onADie: (next) => `El ${next} tiene que esperar: un número por tirada.`,
    usedUp: (need, next) =>
      `El ${need} ya se usó, así que no sirve para formar también el ${next}.`,
    total: (next) => `El total es ${next}, pero tiene que esperar: un número por tirada.`,
    adding: (next) =>
      `Los dados también forman el ${next}, pero tiene que esperar: un número por tirada.`,
  },
  minutes: (minutes) => countOf(minutes, 'minuto'),
  veryLong: (minutes, secondsAThrow) =>
    `Esta partida es muy larga: unos ${countOf(minutes, 'minuto')} para un solo jugador, a ${countOf(secondsAThrow, 'segundo')} por tirada. Se acorta con una meta más baja o un límite de rondas.`,
};

export default words;
