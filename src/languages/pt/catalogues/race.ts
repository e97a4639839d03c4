import { listOf } from '@lib/language';
import { atHour, countOf, theNumbers, throwCount } from '../grammar';

const words: Catalogues['race'] = {
  name: 'Corrida de grupos',
  standIns: ['Raposas', 'Corujas', 'Lontras', 'Lebres', 'Pardais', 'Texugos'],
  opening: {
    whoStarts: 'Quem começa?',
    how: 'Começa quem tiver o maior total.',
    first: (team) => `${team} começam.`,
    tie: (teams) => `${listOf(teams)} empatam e lançam de novo.`,
  },
  toThrow: (team) => `${team} lançam`,
  round: (round, rounds) => `Rodada ${round}${rounds ? ` de\u00a0${rounds}` : ''}`,
  queued: (dice) => `Próximo lançamento: ${dice}`,
  weNeed: (need) => `Procuramos o ${need}`,
  teamNeeds: (team, need) => `${team} procuram o ${need}.`,
  isItOurs: 'É o nosso número?',
  canWeMake: 'Dá para formar o nosso número?',
  move: {
    toHour: (hour) => `Sim! Vamos ${atHour(hour)}`,
    run: (length) => `Sim! Sequência de ${length}`,
    crossOff: (numbers) => `Sim! Riscamos ${theNumbers(numbers)}`,
    miss: 'Desta vez não',
    stillNeed: (need) => `Ainda procuramos o ${need}`,
    last: 'É o último número.',
    sameDice: (need) => `Os mesmos dados formam o ${need}?`,
  },
  forward: {
    total: 'Ver o total',
    check: 'Conferir',
    move: 'Ver a jogada',
    findOut: 'Descobrir',
    result: 'Ver o resultado',
    race: 'Voltar à corrida',
  },
  result: {
    alone: (numbers) => `Conseguimos riscar ${countOf(numbers, 'número')}!`,
    hour: (hour) => `Conseguimos chegar ${atHour(hour)}!`,
    draw: 'Empate: ganham todos!',
    winner: (team) => `${team} ganham!`,
    winners: (teams) => `${listOf(teams)} dividem a vitória!`,
    manyWinners: (teams) => `${teams} grupos dividem a vitória!`,
    scores: 'Números riscados',
    partWay: (team) => `Nem todos jogaram o mesmo: ${team} estavam no meio da sua vez.`,
    oneMore: (teams) => `Nem todos jogaram o mesmo: ${listOf(teams)} tiveram mais uma vez.`,
    manyHadMore: (teams) => `Nem todos jogaram o mesmo: ${teams} grupos tiveram mais uma vez.`,
    choices: 'ou avance para ver as opções',
  },
  tally: {
    headline: 'Os nossos totais',
    throws: throwCount,
    line: 'A linha mostra o esperado',
    picture: (counts) => `Vezes que saiu cada total. ${counts}`,
    pyramid: 'Mostrar a pirâmide',
  },
  teams: { all: 'Grupos', needs: 'procuram', down: 'na volta' },
  tools: {
    cancel: 'Cancelar os dados escolhidos',
    tally: 'Contagem',
    again: 'Outra corrida',
    finish: 'Terminar já',
  },
  settings: {
    nameOf: (team) => `Nome do grupo ${team}`,
    quick: 'Ritmo rápido: sem perguntas',
    keep: 'Manter esta corrida',
    restart: 'Começar nova corrida',
  },
  fitting: (kit, stray) => `uma lista de lançamentos de ${kit}, e não ${stray}`,
  saved: {
    finished: 'terminada',
    round: (round, rounds) => `rodada ${round}${rounds ? ` de\u00a0${rounds}` : ''}`,
  },
};

export default words;
