import { formatShort, listOf } from '@lib/language';
import {
  capitalise,
  countOf,
  formFor,
  oClock,
  theNumbers,
  thePercent,
  throwCount,
} from '../grammar';

type Game = Catalogues['game'];
type Player = Parameters<Game['status']['turn']>[0];
type Tally = Parameters<Game['records']['onDevice']>[0];
type Score = Parameters<Game['ending']['timeUp']>[0];

/** "Ana tacha", or "Tachas". In the present tense, "tú" adds an s to the third person. */
const does = ({ name, you }: Player, verb: string, yours: string = `${verb}s`): string =>
  you ? capitalise(yours) : `${name} ${verb}`;
const to = ({ name, you }: Player, said: string): string =>
  you ? capitalise(said) : `${name}, ${said}`;
const all = (players: readonly Player[]): string =>
  listOf(players.map(({ name, you }, index) => (you && index > 0 ? 'tú' : name)));
const tallied = ({ won, lost, shared }: Tally): string =>
  `${countOf(won, 'ganada')}, ${countOf(lost, 'perdida')}${shared ? `, ${countOf(shared, 'empatada')}` : ''}`;
const scored = ({ throws, numbers }: Score): string =>
  `${numbers === undefined ? '' : `${countOf(numbers, 'número')} en `}${throwCount(throws)}`;
const crossed = (numbers: number): string => countOf(numbers, 'número tachado', 'números tachados');
const moved = (hours: number): string => `Avance de ${countOf(hours, 'hora')}`;
const roundsLeft = (rounds: number): string =>
  `${formFor(rounds, 'Queda', 'Quedan')} ${countOf(rounds, 'ronda')}`;

const words: Catalogues['game'] = {
  names: {
    you: 'Tú',
    computer: 'Robot',
    nthPerson: (nth) => `Jugador ${nth}`,
    nthComputer: (nth) => `Robot ${nth}`,
    namedComputer: (name) => `${name} (robot)`,
    computerTag: 'robot',
  },
  status: {
    turn: ({ name, you }) => (you ? 'Tu turno' : `Turno de ${name}`),
    opening: (player) => `${does(player, 'tira')} para ver quién empieza`,
    claim: (player) => `${does(player, 'puede')} reclamar`,
    over: 'Fin de la partida',
    throwOfThree: (nth) => `Tirada ${nth} de 3`,
    round: (nth, rounds) => `Ronda ${nth} de ${rounds}`,
    throws: throwCount,
    needs: (player, need) => `${does(player, 'busca')} el ${need}`,
  },
  start: {
    highest: 'Todos tiran una vez. Empieza quien sume más.',
    runs: 'Forma el 1, el 2, el 3… hasta donde llegue una tirada. Usa un solo dado o súmalos.',
    firstHit: (dice) => `Un\u00a01 en ${dice === 1 ? 'el' : 'cualquier'} dado es un acierto.`,
  },
  events: {
    threw: (player, dice) => `${does(player, 'sacó', 'sacaste')} ${listOf(dice)}.`,
    misses: (player) => `${does(player, 'falla')}.`,
    passes: (player) => `${does(player, 'pasa')}.`,
    movesTo: (player, hour) => `${does(player, 'avanza')} a ${oClock(hour)}.`,
    crossesOff: (player, numbers) => `${does(player, 'tacha')} ${theNumbers(numbers)}.`,
    crossesOffRun: (player, first, last) => `${does(player, 'tacha')} del ${first} al ${last}.`,
    crossesOffAndBack: (player, first, top, last) =>
      `${does(player, 'tacha')} del ${first} al ${top} y, de vuelta, hasta el ${last}.`,
    overlooked: (number, making) => `Los dados formaban el ${number}: ${making}.`,
    overlookedToo: (number, making) => `Los dados también formaban el ${number}: ${making}.`,
    claims: (player, number, making) =>
      `${does(player, 'reclama')} el ${number} que se pasó por alto: ${making}.`,
    makes: (player, total) => `${does(player, 'suma')} ${total}.`,
    starts: (player) => `${does(player, 'empieza')}, con la tirada más alta.`,
    tie: (players) => `Empate: ${all(players)}. Hay que tirar otra vez.`,
    doubleStepOn: 'Cambio de regla: desde la próxima tirada, vale el avance doble.',
    doubleStepOff: 'Cambio de regla: desde la próxima tirada, un número por tirada.',
    stopped: 'La partida se terminó antes de tiempo.',
  },
  lastPlay: {
    total: (total) => `Total: ${total}`,
    claimed: (number) => `${number} reclamado`,
    movedTo: (hour) => `Avance a ${oClock(hour)}`,
    run: (length) => `Escalera de ${length}`,
  },
  waiting: {
    tries: (tries, need) => `${countOf(tries, 'intento')} para el ${need}`,
    close: (total) => `Un ${total}: ¡casi!`,
    rare: (need, throws) => `El ${need} solo sale en 1 de cada ${throws} tiradas, más o menos.`,
    atLast: (tries) => `¡Por fin, tras ${countOf(tries, 'intento')}!`,
  },
  controls: {
    details: 'Probabilidades y registro',
    stepNote: 'Si lo desactivas y salen tu número y el siguiente, tachas los dos.',
    roll: (dice) => `Tirar ${['un dado', 'dos dados', 'tres dados'][dice - 1]}`,
    hurry: 'Tirar hasta que alguien acierte',
    stop: 'Parar',
    offer: 'Tienes una partida sin terminar.',
    resume: 'Continuar',
    startAgain: 'Volver a empezar',
    playAgain: 'Jugar otra vez',
    newGame: 'Nueva partida',
    undo: 'Deshacer',
    sound: 'Sonido',
    review: 'Ver los gráficos',
    screenThrows: ({ name, you }) => `La pantalla tira por ${you ? 'ti' : name}`,
    throwing: (player) => `${does(player, 'está')} tirando`,
    lookFor: (player, need) => to(player, `busca el ${need}`),
    tapIn: (player) => to(player, 'tira y anota tus dados'),
  },
  young: {
    page: {
      title: 'Jugar con los pequeños',
      description:
        'Una carrera de dados hasta el 6 para un niño o una niña y una persona adulta, en un solo teléfono. Dados grandes, un animal para cada uno y nada que leer.',
    },
    name: 'El juego',
    invitation: 'Dados grandes, un animal para cada uno y una carrera hasta el 6.',
    animals: {
      fox: 'Zorro',
      owl: 'Búho',
      frog: 'Rana',
      cat: 'Gato',
      rabbit: 'Conejo',
      bear: 'Oso',
      pig: 'Cerdito',
      panda: 'Panda',
    },
    whoPlays: (goal) => `¿Quién corre hasta el ${goal}?`,
    changeAnimal: (nth) => `Otro animal para el jugador ${nth}`,
    tapDice: 'Toca los dados para empezar',
    leave: 'Salir del juego',
    choices: 'Para adultos',
    moreChoices: 'Más jugadores y otras opciones',
    people: 'Personas que juegan',
    computer: 'El robot también juega',
    goal: 'Carrera hasta el',
    realDice: 'Tenemos dados de verdad',
    whoReads: (player) => `${does(player, 'lee')} los dados`,
    readings: { site: 'No', taps: 'Toca el que vale', total: 'Dice el total' },
    found: (number) => `¡Un ${number}!`,
    added: (first, second, total) => `¡${first} y ${second} son ${total}!`,
    miss: 'Esta vez no',
    find: (need) => `¿Ves un ${need}? ¡Tócalo!`,
    notThere: 'No está',
    wins: (player) => `¡${does(player, 'llegó', 'llegaste')} a la meta!`,
    gotTo: (player, number) => `${does(player, 'llegó', 'llegaste')} al ${number}`,
    stillLooking: (player) => `${does(player, 'seguía')} buscando el 1`,
    again: 'Otra vez',
    longer: (goal) => `Hasta el ${goal}`,
  },
  stage: { check: 'Comprobar', tapIn: 'Anota los dados' },
  questions: {
    total: (player) => to(player, '¿cuántos hay en total?'),
    verdict: (need) => `Buscas el ${need}. ¿Acierto o fallo?`,
    make: (player, need) => to(player, `¿con qué dados formas el ${need}?`),
    claim: (player, need) => to(player, `tú también buscas el ${need}. ¿Lo forman estos dados?`),
    offerClaim: (player, need, making) =>
      to(player, `el ${need} se pasó por alto: ${making}. ¿Lo reclamas?`),
  },
  answers: {
    hit: 'Acierto',
    miss: 'Fallo',
    die: (die, face) => `${die}: ${face}`,
    makes: (need) => `Así formo el ${need}`,
    pass: 'Pasar',
    claim: (need) => `Reclamar el ${need}`,
    noClaim: 'No reclamar',
    letGo: 'Dejarlo pasar',
  },
  hints: {
    addingZero: 'Sumar 0 no cambia nada. ¿Qué hay en el otro dado?',
    countTogether: (from, rest) =>
      `Vamos a seguir contando. Di ${from}, y luego ${rest.join(', ')}.`,
    oneDie: 'Eso es solo un dado.',
    close: '¡Casi!',
    again: 'Prueba otra vez.',
    countOn: (from, more) => `Empieza en el ${from} y cuenta ${more} más.`,
    totalCounts: (total) => `El total también vale. Es ${total}. ¿Qué número buscas?`,
    lookAtDice: (need) => `Mira primero cada dado. ¿Ves un ${need}?`,
    lookAtAll: (total, need) =>
      `Mira primero cada dado y luego el total, ${total}. ¿Alguno es un ${need}?`,
    onlyTotal: (total, need) => `Ahora solo vale el total. ¿Es ${total} igual a ${need}?`,
    pickFirst: (need) => `Primero toca el dado o los dados que forman el ${need}.`,
    wrongDie: (face, need) => `Ese dado muestra un ${face}, no un ${need}. Prueba de otra forma.`,
    wrongSum: (making, need) => `${making}, no ${need}. Prueba de otra forma.`,
    lookAgain: (need) => `Mira otra vez. Estos dados pueden formar el ${need}.`,
  },
  ending: {
    wins: ({ name, you }) => (you ? '¡Ganaste!' : `¡Gana ${name}!`),
    share: (players) => `¡Victoria compartida: ${all(players)}!`,
    firstToCrossOff: (goal) => `Por tachar el ${goal} antes que nadie.`,
    firstToReach: (hour) => `Por llegar a ${oClock(hour)} antes que nadie.`,
    firstBack: (goal) => `Por subir al ${goal} y volver al 1 antes que nadie.`,
    numbersInRounds: (numbers, rounds) => `${crossed(numbers)} en ${countOf(rounds, 'ronda')}.`,
    hoursInRounds: (hours, rounds) => `${moved(hours)} en ${countOf(rounds, 'ronda')}.`,
    numbersAtStop: (numbers) => `${crossed(numbers)} al parar la partida.`,
    hoursAtStop: (hours) => `${moved(hours)} al parar la partida.`,
    stillNeeded: (player, need, way) =>
      `${does(player, 'seguía')} buscando el ${need}${way ? `, de ${way === 'up' ? 'ida' : 'vuelta'}` : ''}.`,
    finished: (throws) => `¡Terminaste en ${throwCount(throws)}!`,
    timeUp: (score) => `Se acabó el tiempo: ${scored(score)}`,
    slowerGames: (percent, goal, stepRule) =>
      `${capitalise(thePercent(percent))} de las partidas hasta el ${goal} duran más (${stepRule}).`,
    slowerOtherGames: (percent) =>
      `${capitalise(thePercent(percent))} de las partidas con estas reglas duran más.`,
    allLuck: 'Todo es suerte. La próxima puede ser tuya.',
    newBest: 'Es tu nuevo récord.',
  },
  records: {
    onDevice: (tally) => `Partidas en este dispositivo: ${tallied(tally)}.`,
    underTheseRules: (tally) => `Partidas con estas reglas: ${tallied(tally)}.`,
    noneUnderTheseRules: 'Aún no hay partidas con estas reglas.',
    underOtherRules: (tally) => `Con otras reglas: ${tallied(tally)}.`,
    noBest: 'Aún no tienes récord con estas reglas.',
    best: (score, dice) =>
      `Tu récord${{ random: '', chosen: ' con dados elegidos', real: ' con dados de verdad' }[dice]}: ${scored(score)}.`,
    stands: 'Esta partida se contó la primera vez que terminó, y ese resultado se mantiene.',
    hindsight: 'Se usó Deshacer junto con un cambio de regla, así que esta partida no cuenta.',
    uncounted: {
      chosen: 'Las partidas con dados elegidos no cuentan.',
      real: 'Las partidas con dados de verdad no cuentan.',
    },
    reset: 'Borrar el historial',
    restore: 'Recuperar el historial',
    askReset: '¿Borrar el historial?',
    confirmReset: 'Sí, borrarlo',
    othersStay: 'El historial con otras reglas se conserva.',
  },
  saves: {
    title: 'Partidas sin terminar',
    withRealDice: (rules) => `${rules}, dados de verdad`,
    players: all,
    trial: 'Esta partida es para probar, y no se guarda.',
    playInFull: 'Jugar así una partida entera',
  },
  log: {
    title: 'Registro de la partida',
    order: 'Lo más reciente primero.',
    empty: 'Todavía no hay jugadas.',
    showLast: (events) => `Ver solo las últimas ${events}`,
    showAll: (events) => `Ver todo (${countOf(events, 'jugada')})`,
  },
  odds: {
    perThrow: 'Probabilidad por tirada',
    number: 'Número',
    ways: 'Formas',
    chance: 'Probabilidad',
    title: 'Probabilidades ahora',
    notYet: 'Las probabilidades aparecen cuando se sabe quién empieza.',
    exact: 'La probabilidad exacta de ganar desde aquí.',
    sharedWin: 'Una victoria compartida se reparte por igual.',
    assumption: 'Se supone que nadie pasa por alto un número.',
    over: 'La partida terminó.',
    throwsLeft: (mean) => `Desde aquí, terminar lleva ${throwCount(mean)} más en promedio.`,
    outOfReach: (rounds) =>
      `${roundsLeft(rounds)}: ya no se puede completar el reloj. A ver hasta dónde llegas.`,
    finishing: (rounds, percent) =>
      `${roundsLeft(rounds)}, y la probabilidad de terminar es ${percent}.`,
  },
  review: {
    title: 'Cómo fue la partida',
    whoseDice: 'Ver los dados de',
    race: 'La carrera',
    scores: (throws, scores) =>
      `Tras ${throwCount(throws)} en total: ${scores.map(({ player, made }) => `${player.you ? 'llevabas' : `${player.name} llevaba`} ${made}`).join('; ')}.`,
    waits: ({ name, you }) =>
      you ? 'Tu espera para cada número' : `La espera de ${name} para cada número`,
    longest: (throws, need, mean) =>
      `La más larga fue de ${throwCount(throws)} para el ${need}, cuya media es ${formatShort(mean)}.`,
    cutShort: (need) => `La espera del ${need} quedó sin terminar.`,
    noThrows: 'La partida terminó antes de la primera tirada.',
    totals: ({ name, you }) => (you ? 'Tus totales' : `Los totales de ${name}`),
    axes: { throws: 'Tiradas', hours: 'Horas avanzadas', made: 'Tachados', need: 'Número buscado' },
    series: { thisGame: 'Esta partida', mean: 'Media', thrown: 'Veces' },
    cheats: '¿Hace trampa el robot?',
    fair: 'No. Los dados de la pantalla se deciden antes de empezar la partida, y no saben de quién es el turno ni qué número busca. Compara sus totales con los tuyos: una partida es una muestra pequeña, así que unos y otros serán irregulares.',
  },
  settings: {
    title: 'Jugadores y reglas',
    readyMade: 'Juegos preparados',
    presets: {
      standard: 'Normal',
      doubleStep: 'Avance doble',
      quick: 'Rápido hasta el 6',
      young: 'Reloj hasta el 6',
      centennial: 'Centennial',
      solo: 'En solitario',
    },
    more: 'Más opciones',
    youngGame: '¿Juegas con los pequeños? Prueba el juego con dados grandes.',
    pace: 'Ritmo',
    paces: { slow: 'Lento', steady: 'Medio', quick: 'Rápido' },
    length: (throws) => `Cerca de ${throwCount(throws)}`,
    time: (duration, seconds) => `${duration}, a ${countOf(seconds, 'segundo')} por tirada`,
    cancel: 'Cancelar',
    start: 'Empezar la partida',
    linkNote: 'El enlace guarda estos ajustes, pero nunca los nombres.',
  },
  seats: {
    title: 'Jugadores',
    seat: (nth) => `Puesto ${nth}`,
    name: (nth) => `Nombre del jugador ${nth}`,
    kind: (nth) => `Tipo de jugador ${nth}`,
    kinds: { person: 'Persona', computer: 'Robot' },
    remove: (nth) => `Quitar al jugador ${nth}`,
    reads: 'Yo leo los dados',
    namedComputer:
      'La pantalla tirará por este robot. Si es alguien que está en la mesa, elige Persona.',
    kept: 'Los demás jugadores se conservan. Elige otro juego arriba para que vuelvan.',
    add: 'Agregar un jugador',
    limits: (players, characters) =>
      `Hasta ${players}, con nombres de hasta ${characters} caracteres.`,
  },
  link: {
    seats:
      'una letra por puesto, seis como máximo: p para una persona, r para una que lee los dados y c para un robot',
    unseated: ({ min, max }) =>
      `Se ignoraron los ajustes «players» y «computers» del enlace: juntos deben sumar de ${min} a ${max}.`,
  },
};

export default words;
