import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { countOf, formFor, thePercent, throwCount } from '../grammar';

const words: Catalogues['odds'] = {
  yourGuess: 'Tu respuesta',
  justShow: 'Solo verlo',
  showAnswer: 'Ver la respuesta',
  startAgain: 'Volver a empezar',
  newDice: 'Probar otra vez',
  right: (guess) => `Dijiste «${guess}» y acertaste.`,
  wrong: (guess, answer) => `Dijiste «${guess}», pero es «${answer}».`,
  explorer: 'El explorador',
  scrollOn: 'Adivina, o sigue bajando para ver la respuesta.',
  rightOption: (option) => `${option}: la respuesta`,
  throwMore: (throws) => (throws === 1 ? 'Tirar los dados' : `Tirar ${throws} más`),
  allThrows: (throws) => `Las ${throws} tiradas`,
  count: (ways, throws) => `${ways} de ${throws}`,
  picture: (title, line) => (/[?!]$/.test(title) ? `${title} ${line}` : `${title}. ${line}`),
  recap: {
    said: (guess) => `Dijiste: ${guess}`,
    none: 'Sin respuesta',
    score: (right, guesses) =>
      guesses === 0
        ? 'Todavía no hay respuestas tuyas. Cada pregunta te lleva a su apartado.'
        : `Diste ${countOf(guesses, 'respuesta')} y acertaste ${right}.`,
    truth: (answer) => `Respuesta: ${answer}`,
  },
  squares: {
    headline: '¿Dónde caerán los dados?',
    filled: (squares) => countOf(squares, 'casilla llena', 'casillas llenas'),
    start: 'El dado azul elige la fila, y el amarillo, la columna.',
    one: (blue, amber) => `Azul ${blue} y amarillo ${amber}: fila ${blue}, columna ${amber}.`,
    some: (throws) => `Van ${throwCount(throws)}, y cada una tiene su casilla.`,
    fill: 'Llenar las casillas',
    full: (throws, squares) =>
      `Llena, tras ${throwCount(throws)}. Hay ${squares} casillas, y ningún otro lugar donde caer.`,
  },
  white: {
    ask: 'Con dos dados blancos, ¿qué sale más veces?',
    options: ['Doble 1', 'Salen igual', 'Un 1 y un 2'],
    twoToOne: 'Dos casillas contra una',
    lines: [
      'Los dados no suelen ser uno azul y otro amarillo. ¿Cambia eso algo?',
      'La pintura no cambia cómo cae un dado. Todas las casillas siguen ahí.',
      'Un 1 y un 2 tienen dos casillas, aunque en la mesa se vean igual. El doble 1 solo tiene una.',
      'Siempre fueron dos tiradas. Un 1 y un 2 salen el doble de veces que el doble 1.',
    ],
    presses: ['Pintarlos de blanco', 'Buscar las casillas', 'Quitar la pintura'],
  },
  ones: {
    ask: '¿Cuántas de las 36 tiradas tienen un 1?',
    titles: ['6 en la fila', '6 en la fila, 6 en la columna'],
    lines: [
      'Vale cualquiera de los dos dados.',
      'Seis tiradas tienen un 1 azul.',
      'Seis tienen un 1 amarillo. Pero mira la esquina: está en los dos grupos.',
    ],
    counted: (ways) => `El doble 1 es una sola tirada. Cuéntala una vez, y son ${ways}.`,
    presses: ['Iluminar la fila', 'Iluminar la columna', 'Contarlas'],
  },
  cliff: {
    ask: (one, two, three) =>
      `El 1 tiene ${one} formas, el 2 tiene ${two} y el 3 tiene ${three}. ¿Y\u00a0el\u00a07?`,
    title: (need, ways, throws) => `Buscas el ${need}: ${ways} de ${throws}`,
    slider: 'El número que buscas',
    sliderAt: (need, ways) => `${need}: ${countOf(ways, 'forma')}`,
    dieOnly: (need, ways) =>
      `${ways} tiradas tienen un ${need}. Recorre el reloj para ver los demás números.`,
    both: (need, shown, totals) =>
      `${shown} tiradas tienen un ${need}, y ${totals} más ${formFor(totals, 'suma', 'suman')} ${need}.`,
    edge: (need, ways) =>
      `¡El precipicio! Ningún dado tiene un ${need}: adiós a la fila y a la columna. Solo quedan ${ways} tiradas.`,
    totalOnly: (need, ways) =>
      `El ${need} tiene que ser el total, y solo sale con ${throwCount(ways)}.`,
    next: 'Siguiente número',
  },
  pyramid: {
    ask: '¿Qué total sale más veces?',
    options: ['6', '7', 'Todos igual'],
    titles: ['Cada tirada, con su total', 'Apiladas por total', 'La segunda mitad del reloj'],
    start: 'Olvida por un momento cada dado, y solo suma.',
    stacked: (ways) => `Las mismas tiradas forman una pirámide. El 7 es el más alto, con ${ways}.`,
    farSide: 'Del 7 al 12 bajas por el otro lado, y pierdes una tirada en cada escalón.',
    presses: ['Dejarlas caer', 'Iluminar del 7 al 12'],
  },
  wait: {
    ask: (throws) =>
      `Una tirada de cada ${throws} es un 12. ¿En cuántas lo saca ya la mitad de los jugadores?`,
    thrown: throwCount,
    start: 'Buscas un doble seis. ¿Cuánto vas a esperar?',
    missed: (throws) => `Llevas ${countOf(throws, 'fallo')}. Sigue tirando.`,
    made: (throws) => `¡Doble seis! Tardaste ${throwCount(throws)}. ¿Tuviste suerte?`,
    others: 'Que prueben otros 100',
    everyone: (others) => `Tú y otros ${others}`,
    among: (own, slower, others) =>
      `Cada barra es una espera. La tuya fue de ${throwCount(own)}, y ${slower} de los ${others} ${formFor(slower, 'esperó', 'esperaron')} más.`,
    median: (here, exact) =>
      `La espera del centro es la mediana: ${here} aquí, y ${exact} a la larga.`,
    mean: (here, exact, median) =>
      `A la larga, a la mitad le bastan ${median}, pero las esperas largas suben la media a ${exact}. Aquí es ${formatShort(here)}.`,
    presses: ['Buscar el centro', 'Buscar la media'],
    you: (throws) => `Tú: ${throws}`,
    medianAt: (throws) => `Mediana: ${throws}`,
    meanAt: (throws) => `Media: ${formatShort(throws)}`,
    longest: (throws) => `Máxima: ${throws}`,
    quickest: 'más corta',
    slowest: 'más larga',
  },
  due: {
    ask: (misses) => `Tras ${misses} fallos seguidos, el 12 es…`,
    options: ['Más probable', 'Igual de probable', 'Menos probable'],
    title: (players) => `Dos grupos de ${formatNumber(players)} jugadores`,
    start:
      'Haz tu apuesta. Luego, en dos grupos, cada jugador tira una vez, y cada 12 es un punto.',
    fresh: (hits, players) =>
      `De ${formatNumber(players)} jugadores nuevos, ${hits} ${formFor(hits, 'sacó', 'sacaron')} un 12. ¿Les irá mejor a los de la mala racha?`,
    unlucky: (fresh, unlucky) =>
      `${fresh} contra ${unlucky}. En grupos tan pequeños, el azar suele dar diferencias de diez o veinte.`,
    settled: (fresh, unlucky, exact) =>
      `${formatPercent(fresh)} contra ${formatPercent(unlucky)}. La probabilidad es ${formatPercent(exact)} en los dos, y la diferencia es azar. Esperar no acerca el 12.`,
    presses: ['Tiran los nuevos', 'Tiran los de la mala racha', 'Diez veces más'],
    freshCrowd: 'Primera tirada',
    unluckyCrowd: (misses) => `Tras ${misses} fallos`,
    twelves: (hits) => countOf(hits, 'doce'),
  },
  game: {
    ask: '¿Qué lleva más tiradas: ir del 1 al 6, o solo el 12?',
    options: ['Del 1 al 6', 'Lo mismo', 'El 12'],
    title: 'La espera media de cada número',
    whole: (throws) => `Una partida: ${throwCount(throws)}`,
    start: 'Una partida son doce esperas, una tras otra.',
    quick: 'Las seis primeras son cortas: unas dos o tres tiradas cada una.',
    slow: 'Tras el precipicio, cuantas menos formas, más larga es la espera.',
    joined: (firstHalf, last) =>
      `En promedio, ir del 1 al 6 lleva ${throwCount(firstHalf)}. Solo el 12 ya lleva ${last}.`,
    presses: ['Esperar del 1 al 6', 'Esperar del 7 al 12', 'Ponerlas en fila'],
  },
  lead: {
    ask: (you, rival) =>
      `Tú buscas el ${you}, y tu rival, el ${rival}. ¿Cuántas veces ganas, más o menos?`,
    inTen: (games) => `${games} de cada 10`,
    title: 'Tu probabilidad de ganar',
    start: 'Ahora tira tu rival. Adivina y luego mueve a cualquiera de los dos.',
    standing: (you, rival, chance) =>
      `Buscas el ${you}. Tu rival busca el ${rival} y tira ahora. Ganas ${thePercent(formatPercent(chance))} de estas partidas.`,
    show: 'Ver la probabilidad',
    move: 'Mover a los jugadores',
    names: ['Tú', 'Rival'],
    sliders: ['Tú buscas', 'Tu rival busca'],
  },
};

export default words;
