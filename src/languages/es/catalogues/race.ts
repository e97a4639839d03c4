import { listOf } from '@lib/language';
import { countOf, oClock, theNumbers, throwCount } from '../grammar';

const outOf = (round: number, rounds?: number): string =>
  `${round}${rounds ? ` de\u00a0${rounds}` : ''}`;

const words: Catalogues['race'] = {
  name: 'Carrera por equipos',
  standIns: ['Zorros', 'Búhos', 'Nutrias', 'Liebres', 'Pumas', 'Tejones'],
  opening: {
    whoStarts: '¿Quién empieza?',
    how: 'Empieza quien sume más.',
    first: (team) => `Empieza el equipo ${team}.`,
    tie: (teams) => `${listOf(teams)} empatan y vuelven a tirar.`,
  },
  toThrow: (team) => `Turno de ${team}`,
  round: (round, rounds) => `Ronda ${outOf(round, rounds)}`,
  queued: (dice) => `Próxima tirada: ${dice}`,
  weNeed: (need) => `Buscamos el ${need}`,
  teamNeeds: (team, need) => `El equipo ${team} busca el ${need}.`,
  isItOurs: '¿Es nuestro número?',
  canWeMake: '¿Podemos formar nuestro número?',
  move: {
    toHour: (hour) => `¡Sí! Avanzamos a ${oClock(hour)}`,
    run: (length) => `¡Sí! Escalera de ${length}`,
    crossOff: (numbers) => `¡Sí! Tachamos ${theNumbers(numbers)}`,
    miss: 'Esta vez no',
    stillNeed: (need) => `Aún buscamos el ${need}`,
    last: 'Ese es el último número.',
    sameDice: (need) => `¿Los mismos dados forman el ${need}?`,
  },
  forward: {
    total: 'Ver el total',
    check: 'Comprobar',
    move: 'Ver la jugada',
    findOut: 'Descubrirlo',
    result: 'Ver el resultado',
    race: 'Volver a la carrera',
  },
  result: {
    alone: (numbers) => `¡Tachamos ${countOf(numbers, 'número')}!`,
    hour: (hour) => `¡Llegamos a ${oClock(hour)}!`,
    draw: 'Empate: ¡ganamos todos!',
    winner: (team) => `¡Victoria de ${team}!`,
    winners: (teams) => `¡Ganan ${listOf(teams)}!`,
    manyWinners: (teams) => `¡Ganan ${teams} equipos!`,
    scores: 'Números tachados',
    partWay: (team) => `Turnos desiguales: el equipo ${team} no terminó el suyo.`,
    oneMore: (teams) => `Turnos desiguales: hubo uno más para ${listOf(teams)}.`,
    manyHadMore: (teams) => `Turnos desiguales: ${teams} equipos tuvieron uno más.`,
    choices: 'o pulsa Avanzar para ver opciones',
  },
  tally: {
    headline: 'Nuestros totales',
    throws: throwCount,
    line: 'La línea muestra lo esperado',
    picture: (counts) => `Veces que salió cada total. ${counts}`,
    pyramid: 'Ver la pirámide',
  },
  teams: { all: 'Equipos', needs: 'busca', down: 'de vuelta' },
  tools: {
    cancel: 'Anular los dados elegidos',
    tally: 'Conteo',
    again: 'Otra carrera',
    finish: 'Terminar ya',
  },
  settings: {
    nameOf: (team) => `Nombre del equipo ${team}`,
    quick: 'Ritmo rápido: sin preguntas',
    keep: 'Seguir con esta carrera',
    restart: 'Empezar otra carrera',
  },
  fitting: (kit, stray) => `tiradas de ${kit}, no ${stray}`,
  saved: { finished: 'terminada', round: (round, rounds) => `ronda ${outOf(round, rounds)}` },
};

export default words;
