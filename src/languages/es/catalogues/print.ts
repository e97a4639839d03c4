import { formatShort, listOf, rich } from '@lib/language';
import { countOf, theNumbers, throwCount } from '../grammar';
import addition from './addition';

const LEVEL_TITLES: Record<number, string> = {
  1: 'Cuenta los puntos',
  2: 'Seguir contando y dobles',
  3: 'Diez y más',
};

const words: Catalogues['print'] = {
  page: {
    print: 'Imprimir',
    printByMenu: 'Elige Imprimir en el menú del navegador.',
    allSheets: 'Todas las hojas',
    runsOver:
      'Si la vista previa muestra dos páginas, elige orientación vertical o una escala del 90\u00a0%.',
  },
  sheet: {
    site: 'Round the Clock',
    name: 'Nombre',
    names: 'Nombres',
    hit: 'Vale',
    miss: 'No',
    need: (need, bold) => rich`Buscas el ${bold(need)}`,
    rule: (goal) => `Un número por tirada, del 1 al ${goal} en orden.`,
    dieOrTotal: 'Vale un dado o el total.',
    dieOrTotalUpTo: (highest) =>
      `Hasta el ${highest}, vale un dado o el total. Después, solo el total.`,
  },
  drawn: {
    blank: 'en blanco',
    ticked: 'marcado',
    clock: (goal) => `Un reloj del 1 al ${goal}`,
    pips: (pips) => countOf(pips, 'punto'),
    withBlankDie: (face) => `${face} y un dado en blanco`,
    tenFrames: (dots) => `Dos marcos de diez, con ${countOf(dots, 'punto')}`,
  },
  clocks: {
    title: (goal) => `Relojes hasta el ${goal}`,
    howTo: (goal, bold) =>
      rich`Empieza por el 1. En tu turno, tira los dos dados. Tacha o colorea cada número que consigas. ${bold(`Gana quien llegue antes al ${goal}.`)}`,
  },
  scores: { title: 'Hoja de puntuación', game: (number) => `Partida ${number}`, winner: 'Gana' },
  rules: {
    title: 'Cómo se juega',
    aim: (bold) =>
      rich`Una carrera para sacar los números del 1 al 12, en orden. Necesitas ${bold('dos dados')}, un lápiz y una lista del 1 al 12 por jugador. Ideal para dos, tres o cuatro.`,
    steps: (bold) => [
      rich`Empieza quien sume más. Al principio, todos buscan el 1.`,
      rich`En tu turno, tira los dos dados una vez. Luego pásalos.`,
      rich`${bold('Del 1 al 6,')} tu número puede estar en un dado o ser el total.`,
      rich`${bold('Del 7 al 12,')} tu número tiene que ser el total.`,
      rich`¿Acierto? Tacha tu número. Ahora buscas el siguiente.`,
      rich`Fallar no cuesta nada. Prueba en tu próximo turno.`,
      rich`${bold('Gana quien tache antes el 12.')}`,
    ],
    settling: 'Para no discutir',
    rulings: (meanWait, bold) => [
      rich`${bold('Un número por tirada,')} aunque el otro dado muestre el siguiente.`,
      rich`${bold('No se guarda nada.')} Un número que buscarás después no sirve ahora.`,
      rich`${bold('¿Un dado se cae o queda inclinado?')} Tira los dos otra vez.`,
      rich`${bold('Esperar no acerca el 12.')} Tarda ${throwCount(meanWait)} en promedio, por mucho que lleves esperando.`,
    ],
    otherWays: 'Otras formas de jugar',
    stopSooner: (minutesTo, bold) =>
      rich`${bold('Parar antes.')} Dos jugadores tardan cerca de ${countOf(minutesTo[12], 'minuto')} en llegar al 12, ${countOf(minutesTo[9], 'minuto')} en llegar al 9 y ${countOf(minutesTo[6], 'minuto')} en llegar al 6.`,
    tenTurns: (bold) => rich`${bold('Diez turnos cada uno.')} Gana quien tache más.`,
    doubleStep: (need, dice, gained, bold) =>
      rich`${bold('El avance doble.')} Si se decide antes de jugar, valen los dos dados. Así, si buscas el ${need}, con ${dice} tachas ${theNumbers(gained)}.`,
  },
  centennial: {
    title: 'Centennial',
    foot: (goal) =>
      `Tres dados y una ficha por jugador. Del 1 al ${goal} y de vuelta al 1, en orden.`,
    track: (goal) => `Un camino del 1 al ${goal} y de vuelta al 1`,
    throwAll: (bold) =>
      rich`${bold('Tira los tres dados.')} Forma tu número con un dado, sumando dos o sumando los tres.`,
    keepGoing: (bold) =>
      rich`${bold('Sigue.')} Usa los mismos dados para el número siguiente. Pon tu ficha en el último que formes.`,
    makes: (dice) => rich`${dice} forma`,
    keepWatch: (bold) =>
      rich`${bold('Vigila.')} Si quien tira pasa por alto su número y tú también lo buscas, reclámalo.`,
    start: 'Salida',
    finish: 'El primero gana',
  },
  grid: {
    title: (throws) => `Las ${throws} tiradas`,
    filledIn: 'Completada',
    howTo: 'El dado oscuro elige la fila, y el claro, la columna.',
    writeTotals: 'Escribe cada total.',
    filled: (throws) => `Las ${throws} tiradas, seis por seis, con sus totales`,
    blank: (throws) => `Las ${throws} tiradas, seis por seis, en blanco`,
    total: 'Total',
    squares: '¿Cuántas casillas?',
    ringOnes: 'Rodea cada casilla con un 1 en algún dado. ¿Cuántas hay?',
    countHits: (need) =>
      `Buscas el ${need}. ¿Cuántas casillas son aciertos, por un dado o por el total?`,
    outOf: (box, throws) => rich`${box} de ${throws}`,
  },
  sentences: {
    title: 'Nuestras sumas',
    howTo: (dice) =>
      rich`Escribe el número que buscas. Tira y escribe la suma. Marca si vale o no. Así se escribe ${dice}.`,
    iNeed: 'Busco',
    myThrow: 'Mi tirada',
    afterAHit: 'Si aciertas, tacha ese número bajo tu nombre. ¿Quién llega más lejos?',
  },
  tally: {
    title: 'Conteo y esperas',
    tally: (throws) => `Anota ${throwCount(throws)}`,
    keepCount: 'Tacha un circulito cada vez, para llevar la cuenta.',
    circles: (count) => countOf(count, 'círculo'),
    totalsHeadings: ['Total', 'Conteo', 'Nosotros', 'La clase'],
    ourCommonest: 'Nuestro total más frecuente',
    classCommonest: 'El de la clase',
    wait: 'Espera el 12',
    howToWait: (dice) =>
      rich`Cuenta las tiradas hasta sacar ${dice}, incluida esa. Luego vuelve a empezar.`,
    waitsHeadings: ['N.º', 'Conteo de tiradas', 'Tiradas'],
    isItDue: (misses, box) =>
      rich`Tras ${misses} fallos, el 12 es ${box()} más probable ${box()} menos probable ${box()} igual de probable.`,
  },
  probability: {
    title: '¿Ya toca el 12?',
    answers: 'Soluciones',
    count: {
      title: '1. Cuenta las tiradas',
      hint: 'Escribe cada total. Luego completa la tabla.',
      headings: (throws) => ['Suceso', 'Prob.', `Esperado en ${throws}`],
    },
    experiment: {
      title: '2. Experimento y teoría',
      hint: (throws, sevens) =>
        `En ${throwCount(throws)} de dos dados, una clase saca ${countOf(sevens, 'siete')}.`,
      ask: (box) =>
        rich`La frecuencia relativa del 7 es ${box}. ¿Seguro que están cargados? Explica.`,
      answer: (expected, chance) =>
        `No. Esperaban ${expected}, y una diferencia así es normal por azar. Con más tiradas, la frecuencia relativa debería acercarse a ${formatShort(chance, 3)}.`,
    },
    fairness: {
      title: '3. ¿Justo o cargado?',
      hint: 'Hay dos dados. Cada uno dio 6 en 1/4 de sus tiradas.',
      ask: (weaker, stronger) =>
        rich`¿Qué indicio es más fuerte, y por qué? ${weaker} 3 de 12, o ${stronger} 150 de 600`,
      answer:
        'Un dado justo da a menudo un 6 de más en 12 tiradas. Casi nunca da 50 de más en 600.',
    },
    waiting: {
      title: '4. Esperando el 12',
      hint: (waits) => `Cuatro parejas esperan ${listOf(waits)} tiradas.`,
      ask: (mean, median, longRun) =>
        rich`Su media es ${mean} y su mediana es ${median}. A la larga, la media es ${longRun}.`,
    },
    due: {
      title: '5. ¿Ya toca?',
      hint: (need) => `Alguien busca el ${need} y lleva ocho fallos.`,
      ask: (need, box, throws) =>
        rich`Probabilidad del ${need} ahora: ${box} de ${throws}. Anota las tiradas. ¿Influyen los fallos?`,
      answer: 'No. Los dados no tienen memoria: la probabilidad no cambia.',
    },
  },
  worksheet: {
    levelTitle: (level) => LEVEL_TITLES[level]!,
    levelAnswers: (level) => `Soluciones: ${LEVEL_TITLES[level]!.toLowerCase()}`,
    factsTitle: 'Sumas hasta 20',
    factsAnswers: 'Soluciones: sumas hasta 20',
    factsFoot: '¿No te sale? Haz la suma con fichas de dos colores.',
    ofLevel: (level, sheet) => `Nivel ${level}, hoja ${sheet}`,
    ofFamily: (family, sheet) => `${addition.families[family]}, hoja ${sheet}`,
    ofList: (sheet) => `Sumas para practicar, hoja ${sheet}`,
    tasks: {
      howMany: { title: '¿Cuántos hay?', hint: '¿Lo sabes sin contar?' },
      countAll: { title: '¿Cuántos hay en total?', hint: 'Cuenta todos los puntos.' },
      countOn: {
        title: 'Sigue contando',
        hint: 'Empieza en el número mayor. Salta por el camino.',
      },
      doubles: { title: 'Dobles y casi dobles', hint: 'Cada doble ayuda con la suma de abajo.' },
      makeTen: {
        title: 'Forma diez',
        hint: 'Dibuja los puntos. Llena primero el marco de arriba.',
      },
      missing: { title: 'El dado que falta', hint: 'Dibuja sus puntos y escribe el número.' },
      hitOrMiss: {
        title: '¿Vale o no?',
        hint: 'Mira cada dado y luego el total. Marca una casilla.',
      },
    },
    allWays: (total) => ({
      title: `Busca todas las tiradas que suman ${total}`,
      hint: 'Puede que sobren espacios.',
    }),
    pictured: 'Usa el dibujo',
    plain: 'Ahora, mentalmente',
    missing: '¿Qué falta?',
    sameInBoth: 'En las dos casillas va el mismo número.',
    pencil: {
      partners: 'Llena los espacios vacíos.',
      bridging: 'Mueve fichas para llenar un diez.',
      line: 'Empieza en el número mayor y dibuja los saltos.',
      rows: 'Rodea el doble.',
      frames: 'Busca grupos de cinco y de diez.',
    },
  },
  topics: {
    names: {
      sums: 'Sumas',
      stories: 'Historias con números',
      families: 'Familias de operaciones',
      three: 'Tres dados',
    },
    answers: {
      stories: 'Soluciones: historias con números',
      families: 'Soluciones: familias de operaciones',
      three: 'Soluciones: tres dados',
    },
    edition: (sheet) => `Hoja ${sheet}`,
    howTo: {
      stories: 'Escucha cada historia. Luego escribe su operación.',
      families: 'Busca el número que falta. Luego escribe las operaciones del dibujo.',
    },
    foot: {
      stories: 'Primero representa cada historia con fichas.',
      families: 'Las operaciones del mismo tipo valen en cualquier orden. Un doble solo tiene dos.',
      three: 'Suma en cualquier orden. El total no cambia.',
    },
  },
  threeDice: {
    ten: { title: 'Busca un diez', hint: 'Rodea dos dados que sumen 10. Suma el último.' },
    double: { title: 'Busca un doble', hint: 'Rodea un doble y escribe su total. Suma el último.' },
    plain: { title: 'Elige dos dados', hint: '¿Cuáles vas a sumar primero?' },
    accepts: (highest) => `tiradas de tres números del 0 al ${highest}, como 634,255`,
  },
  worksheetMaker: {
    kind: 'Tipo de hoja',
    anyWithinTen: 'Cualquiera hasta 10',
    numbers: 'Números',
    level: 'Nivel',
    sheetNumber: 'Número de hoja',
    sums: 'O sumas hasta 20',
    noSums: 'Elige una familia…',
    tooMany: (room, sums) =>
      `En una hoja caben ${room} de estas ${sums} sumas. Cada hoja nueva vuelve a elegirlas.`,
    newSheet: 'Nueva hoja',
    worksheet: 'Ejercicios',
    answers: 'Soluciones',
  },
  familyMaker: {
    language: 'Idioma',
    unchecked:
      'Salvo el inglés, todos los idiomas los tradujo un modelo de IA, sin revisión de hablantes nativos.',
    sums: 'Las sumas de esta semana',
    noSums: 'Líneas para escribir',
    tooMany: (room) => `En la hoja caben las primeras ${room}.`,
    withCode:
      'El código QR abre este sitio en el idioma de la hoja. Si eliges unas sumas, abre la práctica solo con ellas.',
    withoutCode:
      'La dirección y el código QR no aparecen, porque esta copia del sitio no se puede abrir desde casa.',
  },
  sumsField: {
    ownList: 'Mi propia lista…',
    list: 'Tu lista de sumas',
    badList:
      'Escribe sumas de dos números del 0 al 10, separadas por comas: 8 + 5, 7 + 6. Mientras tanto, la hoja conserva tu última lista.',
  },
};

export default words;
