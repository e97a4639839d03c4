import { formatShort, listOf } from '@lib/language';
import { atHour, capitalise, countOf, formFor, theNumbers, throwCount } from '../grammar';

type Game = Catalogues['game'];
type Player = Parameters<Game['status']['turn']>[0];
type Tally = Parameters<Game['records']['onDevice']>[0];
type Score = Parameters<Game['ending']['timeUp']>[0];

// "Você" takes the same verb forms as a name does.
const to = ({ name, you }: Player, said: string): string =>
  you ? capitalise(said) : `${name}, ${said}`;
const all = (players: readonly Player[]): string =>
  listOf(players.map(({ name, you }, index) => (you && index > 0 ? 'você' : name)));
const tallied = ({ won, lost, shared }: Tally): string =>
  `${countOf(won, 'vitória')}, ${countOf(lost, 'derrota')}${shared ? `, ${countOf(shared, 'empate')}` : ''}`;
const scored = ({ throws, numbers }: Score): string =>
  `${numbers === undefined ? '' : `${countOf(numbers, 'número')} em `}${throwCount(throws)}`;
const crossed = (numbers: number): string => countOf(numbers, 'número riscado', 'números riscados');
const roundsLeft = (rounds: number): string =>
  `${formFor(rounds, 'Resta', 'Restam')} ${countOf(rounds, 'rodada')}`;

const WITH_DICE = { random: '', real: ' com dados de verdade', chosen: ' com dados escolhidos' };

const words: Catalogues['game'] = {
  names: {
    you: 'Você',
    computer: 'Computador',
    nthPerson: (nth) => `Jogador ${nth}`,
    nthComputer: (nth) => `Computador ${nth}`,
    namedComputer: (name) => `${name} (computador)`,
    computerTag: 'computador',
  },
  status: {
    turn: ({ name, you }) => (you ? 'É a sua vez' : `Vez de ${name}`),
    opening: ({ name }) => `${name} lança para ver quem começa`,
    claim: ({ name }) => `${name} pode aproveitar`,
    over: 'Fim do jogo',
    throwOfThree: (nth) => `Lançamento ${nth} de 3`,
    round: (nth, rounds) => `Rodada ${nth} de ${rounds}`,
    throws: throwCount,
    needs: ({ name }, need) => `${name} procura o ${need}`,
  },
  start: {
    highest: 'Todos lançam uma vez. Começa o maior total.',
    runs: 'Forme o 1, o 2, o 3, até onde o lançamento der. Use um só dado ou some vários.',
    firstHit: (dice) => `Um\u00a01 ${dice === 1 ? 'no dado' : 'em qualquer dado'} é um acerto.`,
  },
  events: {
    threw: ({ name }, dice) => `${name} tirou ${listOf(dice)}.`,
    misses: ({ name }) => `${name} falha.`,
    passes: ({ name }) => `${name} passa.`,
    movesTo: ({ name }, hour) => `${name} chega ${atHour(hour)}.`,
    crossesOff: ({ name }, numbers) => `${name} risca ${theNumbers(numbers)}.`,
    crossesOffRun: ({ name }, first, last) => `${name} risca do ${first} ao ${last}.`,
    crossesOffAndBack: ({ name }, first, top, last) =>
      `${name} risca do ${first} ao ${top} e volta ao ${last}.`,
    overlooked: (number, making) => `Os dados formavam o ${number}: ${making}.`,
    overlookedToo: (number, making) => `Os dados também formavam o ${number}: ${making}.`,
    claims: ({ name }, number, making) => `${name} aproveita o ${number} esquecido: ${making}.`,
    makes: ({ name }, total) => `${name} soma ${total}.`,
    starts: ({ name }) => `${name} começa, com o maior total.`,
    tie: (players) => `${all(players)} empatam e lançam de novo.`,
    doubleStepOn: 'A regra mudou: o passo duplo vale a partir do próximo lançamento.',
    doubleStepOff: 'A regra mudou: um número por lançamento, a partir do próximo.',
    stopped: 'O jogo terminou mais cedo.',
  },
  lastPlay: {
    total: (total) => `Total ${total}`,
    claimed: (number) => `Aproveitou o ${number}`,
    movedTo: (hour) => `Chegou ao ${hour}`,
    run: (length) => `Sequência de ${length}`,
  },
  waiting: {
    tries: (tries, need) => `${countOf(tries, 'tentativa')} para o ${need}`,
    close: (total) => `Saiu ${total}: quase!`,
    rare: (need, throws) => `Só cerca de 1 lançamento em ${throws} forma o ${need}.`,
    atLast: (tries) => `Finalmente, após ${countOf(tries, 'tentativa')}!`,
  },
  controls: {
    details: 'Probabilidades e jogadas',
    stepNote: 'Desligado: se os dados mostram o seu número e o seguinte, risca os dois.',
    roll: (dice) => `Lançar ${['um dado', 'dois dados', 'três dados'][dice - 1]}`,
    hurry: 'Lançar até alguém acertar',
    stop: 'Parar',
    offer: 'Tem um jogo por terminar.',
    resume: 'Continuar',
    startAgain: 'Recomeçar',
    playAgain: 'Jogar de novo',
    newGame: 'Novo jogo',
    undo: 'Desfazer',
    sound: 'Som',
    review: 'Ver os gráficos',
    screenThrows: ({ name }) => `O site lança por ${name}`,
    throwing: ({ name }) => `${name} lança`,
    lookFor: (player, need) => to(player, `procure o ${need}`),
    tapIn: (player) => to(player, 'lance e marque os dados'),
  },
  young: {
    page: {
      title: 'Jogar com os pequenos',
      description:
        'Uma corrida de dados até 6 para uma criança pequena e um adulto, num só telefone. Dados grandes, um animal para cada um e nada para ler.',
    },
    name: 'O jogo',
    invitation: 'Dados grandes, um animal para cada um e uma corrida até 6.',
    animals: {
      fox: 'Raposa',
      owl: 'Coruja',
      frog: 'Sapo',
      cat: 'Gato',
      rabbit: 'Coelho',
      bear: 'Urso',
      pig: 'Porco',
      panda: 'Panda',
    },
    whoPlays: (goal) => `Quem vai correr até ${goal}?`,
    changeAnimal: (nth) => `Outro animal para o jogador ${nth}`,
    tapDice: 'Toque nos dados para jogar',
    leave: 'Sair do jogo',
    choices: 'Para adultos',
    moreChoices: 'Mais jogadores e outras opções',
    people: 'Pessoas que jogam',
    computer: 'O computador também joga',
    goal: 'Correr até',
    realDice: 'Temos dados de verdade',
    whoReads: ({ name }) => `${name} lê os dados`,
    readings: { site: 'Não', taps: 'Toca no que vale', total: 'Diz o total' },
    found: (number) => `Um ${number}!`,
    added: (first, second, total) => `${first} e ${second} dão ${total}!`,
    miss: 'Desta vez não',
    find: (need) => `Consegue tocar num ${need}?`,
    notThere: 'Não saiu',
    wins: ({ name }) => `${name} chegou ao fim!`,
    gotTo: ({ name }, number) => `${name} chegou ao ${number}`,
    stillLooking: ({ name }) => `${name} ainda procurava o 1`,
    again: 'Outra vez',
    longer: (goal) => `Correr até ${goal}`,
  },
  stage: { check: 'Conferir', tapIn: 'Marcar os dados' },
  questions: {
    total: (player) => to(player, 'quantos ao todo?'),
    verdict: (need) => `Você procura o ${need}. Acerto ou falha?`,
    make: (player, need) => to(player, `que dados formam o ${need}?`),
    claim: (player, need) =>
      to(player, `você também procura o ${need}. Dá para formar com estes dados?`),
    offerClaim: (player, need, making) =>
      to(player, `o ${need} ficou esquecido: ${making}. Quer aproveitar?`),
  },
  answers: {
    hit: 'Acerto',
    miss: 'Falha',
    die: (die, face) => `${die}: ${face}`,
    makes: (need) => `Isto dá ${need}`,
    pass: 'Passar',
    claim: (need) => `Aproveitar o ${need}`,
    noClaim: 'Não aproveitar',
    letGo: 'Deixar passar',
  },
  hints: {
    addingZero: 'Somar 0 não muda nada. O que mostra o outro dado?',
    countTogether: (from, rest) => `Vamos contar juntos. Diga ${from} e depois ${rest.join(', ')}.`,
    oneDie: 'Isso é só um dado.',
    close: 'Quase!',
    again: 'Tente outra vez.',
    countOn: (from, more) => `Comece no ${from} e conte mais ${more}.`,
    totalCounts: (total) => `O total também vale. É ${total}. Que número procura?`,
    lookAtDice: (need) => `Olhe primeiro para cada dado. Vê um ${need}?`,
    lookAtAll: (total, need) =>
      `Olhe primeiro para cada dado e depois para o total, ${total}. Algum deles é ${need}?`,
    onlyTotal: (total, need) => `Agora só vale o total. ${total} é igual a ${need}?`,
    pickFirst: (need) => `Toque primeiro no dado, ou nos dados, que formam o ${need}.`,
    wrongDie: (face, need) => `Esse dado mostra ${face}, e não ${need}. Tente de outra maneira.`,
    wrongSum: (making, need) => `${making}, e não ${need}. Tente de outra maneira.`,
    lookAgain: (need) => `Olhe outra vez. Estes dados podem formar o ${need}.`,
  },
  ending: {
    wins: ({ name }) => `${name} ganhou!`,
    share: (players) => `${all(players)} dividem a vitória!`,
    firstToCrossOff: (goal) => `Riscou o ${goal} primeiro.`,
    firstToReach: (hour) => `Chegou primeiro ${atHour(hour)}.`,
    firstBack: (goal) => `Foi ao ${goal} e voltou ao 1 primeiro.`,
    numbersInRounds: (numbers, rounds) => `${crossed(numbers)} em ${countOf(rounds, 'rodada')}.`,
    hoursInRounds: (hours, rounds) =>
      `Avanço de ${countOf(hours, 'hora')} em ${countOf(rounds, 'rodada')}.`,
    numbersAtStop: (numbers) => `${crossed(numbers)} quando o jogo parou.`,
    hoursAtStop: (hours) => `Avanço de ${countOf(hours, 'hora')} quando o jogo parou.`,
    stillNeeded: ({ name }, need, way) =>
      `${name} ainda procurava o ${need}${way ? `, na ${way === 'up' ? 'ida' : 'volta'}` : ''}.`,
    finished: (throws) => `Terminou em ${throwCount(throws)}!`,
    timeUp: (score) => `Acabou o tempo: ${scored(score)}`,
    slowerGames: (percent, goal, stepRule) =>
      `${capitalise(percent)} dos jogos até ${goal} demoram mais (${stepRule}).`,
    slowerOtherGames: (percent) =>
      `${capitalise(percent)} dos jogos com estas regras demoram mais.`,
    allLuck: 'É tudo sorte. O próximo jogo pode ser seu.',
    newBest: 'É um novo recorde pessoal.',
  },
  records: {
    onDevice: (tally) => `${tallied(tally)} neste dispositivo.`,
    underTheseRules: (tally) => `${tallied(tally)} com estas regras.`,
    noneUnderTheseRules: 'Ainda não há jogos com estas regras.',
    underOtherRules: (tally) => `Com outras regras: ${tallied(tally)}.`,
    noBest: 'Ainda não há recorde pessoal com estas regras.',
    best: (score, dice) => `Recorde pessoal${WITH_DICE[dice]}: ${scored(score)}.`,
    stands: 'Este jogo foi contado quando terminou pela primeira vez, e é esse resultado que vale.',
    hindsight: 'Foi usado Desfazer junto de uma mudança de regra, por isso este jogo não conta.',
    uncounted: {
      chosen: 'Os jogos com dados escolhidos não contam.',
      real: 'Os jogos com dados de verdade não contam.',
    },
    reset: 'Limpar o histórico',
    restore: 'Restaurar o histórico',
    askReset: 'Limpar o histórico?',
    confirmReset: 'Limpar',
    othersStay: 'O histórico com outras regras fica como está.',
  },
  saves: {
    title: 'Jogos por terminar',
    withRealDice: (rules) => `${rules}, dados de verdade`,
    players: all,
    trial: 'Este jogo é só para experimentar e não fica guardado.',
    playInFull: 'Jogar assim um jogo completo',
  },
  log: {
    title: 'Jogadas',
    order: 'As mais recentes primeiro.',
    empty: 'Ainda não aconteceu nada.',
    showLast: (events) => `Mostrar só as últimas ${events}`,
    showAll: (events) => `Mostrar tudo (${countOf(events, 'jogada')})`,
  },
  odds: {
    perThrow: 'Probabilidade por lançamento',
    number: 'Número',
    ways: 'Maneiras',
    chance: 'Probabilidade',
    title: 'Probabilidades ao vivo',
    notYet: 'As probabilidades aparecem quando soubermos quem começa.',
    exact: 'A probabilidade exata de ganhar a partir daqui.',
    sharedWin: 'Num empate, a vitória é dividida em partes iguais.',
    assumption: 'As probabilidades supõem que ninguém deixa escapar um número.',
    over: 'O jogo terminou.',
    throwsLeft: (mean) => `A partir daqui, terminar leva em média mais ${throwCount(mean)}.`,
    outOfReach: (rounds) =>
      `${roundsLeft(rounds)}: já não dá para terminar o relógio. Veja até onde consegue chegar.`,
    finishing: (rounds, percent) =>
      `${roundsLeft(rounds)}: a probabilidade de terminar é de ${percent}.`,
  },
  review: {
    title: 'Como foi o jogo',
    whoseDice: 'Dados de quem?',
    race: 'A corrida',
    scores: (throws, scores) =>
      `Após ${throwCount(throws)} ao todo: ${scores.map(({ player, made }) => `${player.name} tinha ${countOf(made, 'número')}`).join('; ')}.`,
    waits: ({ name, you }) =>
      you ? 'A sua espera por cada número' : `A espera de ${name} por cada número`,
    longest: (throws, need, mean) =>
      `A mais longa foi de ${throwCount(throws)}, pelo ${need}, cuja média é ${formatShort(mean)}.`,
    cutShort: (need) => `A espera pelo ${need} foi interrompida.`,
    noThrows: 'O jogo terminou antes do primeiro lançamento.',
    totals: ({ name, you }) => (you ? 'Os seus totais' : `Os totais de ${name}`),
    axes: {
      throws: 'Lançamentos',
      hours: 'Horas avançadas',
      made: 'Riscados',
      need: 'Número procurado',
    },
    series: { thisGame: 'Este jogo', mean: 'Média', thrown: 'Vezes que saiu' },
    cheats: 'O computador faz trapaça?',
    fair: 'Não. Os dados do site ficam decididos antes de o jogo começar e não dependem de quem joga nem do número que procura. Compare os totais dele com os seus: um jogo é uma amostra pequena, por isso é normal que ambos sejam irregulares.',
  },
  settings: {
    title: 'Jogadores e regras',
    readyMade: 'Jogos prontos',
    presets: {
      standard: 'Normal',
      doubleStep: 'Passo duplo',
      quick: 'Rápido até 6',
      young: 'Relógio até 6',
      centennial: 'Centennial',
      solo: 'Individual',
    },
    more: 'Mais opções',
    youngGame: 'Com uma criança pequena? Experimente o jogo dos dados grandes.',
    pace: 'Ritmo',
    paces: { slow: 'Lento', steady: 'Médio', quick: 'Rápido' },
    length: (throws) => `Cerca de ${throwCount(throws)}`,
    time: (duration, seconds) => `${duration}, a ${formatShort(seconds)}\u00a0s cada um`,
    cancel: 'Cancelar',
    start: 'Começar o jogo',
    linkNote: 'O link contém estas configurações, mas nunca os nomes.',
  },
  seats: {
    title: 'Jogadores',
    seat: (nth) => `Lugar ${nth}`,
    name: (nth) => `Nome do jogador ${nth}`,
    kind: (nth) => `O jogador ${nth} é`,
    kinds: { person: 'Pessoa', computer: 'Computador' },
    remove: (nth) => `Remover o jogador ${nth}`,
    reads: 'Eu leio os dados',
    namedComputer:
      'O site vai lançar por este computador. Escolha Pessoa se for alguém que está à mesa.',
    kept: 'Os outros jogadores ficam guardados. Escolha outro jogo acima para que voltem.',
    add: 'Adicionar um jogador',
    limits: (players, characters) => `Até ${players}, com nomes de até ${characters} caracteres.`,
  },
  link: {
    seats:
      'uma letra por lugar, seis no máximo: p para uma pessoa, r para quem lê os dados, c para um computador',
    unseated: ({ min, max }) =>
      `Os parâmetros “players” e “computers” do link foram ignorados: juntos, devem somar de ${min} a ${max}.`,
  },
};

export default words;
