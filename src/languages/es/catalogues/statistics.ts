import { formatNumber, formatPercent } from '@lib/language';
import { countOf, formFor, theNumbers, thePercent, throwCount, timeCount } from '../grammar';

type Often = Parameters<Catalogues['statistics']['luck']['strays']>[0];

const BOUNDS = {
  underOneIn1000: 'menos de 1 vez de cada 1000',
  oneIn100OrLess: 'cerca de 1 vez de cada 100, o menos',
  atLeast10In100: 'al menos 10 veces de cada 100',
};

const times = (often: Often): string =>
  typeof often === 'number' ? `cerca de ${timeCount(often)} de cada 100` : BOUNDS[often];
const cameUp = (commonest: readonly number[], most: number): string =>
  commonest.length > 1
    ? `salieron más ${theNumbers(commonest)}: ${timeCount(most)} cada uno`
    : `salió más ${theNumbers(commonest)}: ${timeCount(most)}`;

const words: Catalogues['statistics'] = {
  noThrows: 'Aún no hay tiradas. ¿Qué total saldrá más?',
  commonest: (throws, commonest, most) => `En ${throwCount(throws)}, ${cameUp(commonest, most)}.`,
  ourCommonest: (throws, commonest, most) =>
    `Tiramos ${timeCount(throws)}, y ${cameUp(commonest, most)}.`,
  longest: (throws, runs, low, high) =>
    `La más larga duró ${throwCount(throws)}. Nueve de cada diez veces, la más larga de ${formatNumber(runs)} dura entre ${formatNumber(low)} y ${formatNumber(high)}.`,
  luck: {
    tooFewThrows: 'Hay muy pocas tiradas para distinguir el azar de otra causa.',
    tooFewWaits: 'Hay muy pocas esperas para distinguir el azar de otra causa. Sigue tirando.',
    ordinary: 'La diferencia es normal por azar.',
    unusual: 'Es poco común, pero pasa.',
    suspicious: 'Es difícil que esto sea azar.',
    strays: (often) => `Unos dados justos se desvían tanto o más ${times(often)}.`,
    spread: (often) => `Unos dados justos reparten así sus esperas ${times(often)}.`,
    mean: (often) => `Unos dados justos dan una media tan alejada o más ${times(often)}.`,
    checkForSlip: 'Si los datos se escribieron a mano, revisa si hay algún error.',
  },
  wins: {
    tooFew: 'Son muy pocas partidas para saberlo.',
    level: 'No podrían estar más igualados.',
    judged: (luck, often) =>
      `${{ ordinary: 'Podría ser azar', unusual: 'Quizá no sea solo azar', suspicious: 'No es solo azar' }[luck]}: entre jugadores iguales hay tanta diferencia ${times(often)}.`,
  },
  die: {
    tooFew: (throws) => `Con ${throwCount(throws)}, no había datos suficientes para decidir.`,
    judged: (throws, luck, often) =>
      `En ${throwCount(throws)} ${{ ordinary: 'no hubo indicios claros', unusual: 'hubo algunos indicios', suspicious: 'hubo indicios muy fuertes' }[luck]} de un dado cargado: uno justo sale así de desigual ${times(often)}.`,
    hidden: 'Con más tiradas se habría notado.',
    fluke: 'Esta fue una de esas veces.',
  },
  due: {
    noneWaiting: (misses) =>
      misses > 0
        ? `Ninguna prueba lleva aún ${countOf(misses, 'fallo')}.`
        : 'Aún no hay ninguna prueba.',
    nextThrow: (runs, misses, hits) =>
      `${countOf(runs, 'prueba')} ${misses > 0 ? `${formFor(runs, 'falló', 'fallaron')} ${timeCount(misses)}` : formFor(runs, 'empezó', 'empezaron')}. La siguiente tirada fue un acierto en ${formatNumber(hits)} de ellas: ${thePercent(formatPercent(hits / runs))}.`,
    tooFew: 'Son muy pocas para saberlo.',
    addRunsOrFewerMisses: 'Haz más pruebas o elige menos fallos.',
    fewerMisses: 'Elige menos fallos.',
    ask: '¿Tú qué crees? ¿Ya toca?',
    notDue:
      'Es la probabilidad de una tirada nueva, con la variación normal del azar. No es que ya toque.',
    gap: 'Es una diferencia poco común, que el azar produce de vez en cuando.',
    addRuns: 'Haz más pruebas y mira cómo se reduce.',
    otherMisses: 'Elige otro número de fallos.',
  },
};

export default words;
