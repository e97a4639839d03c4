import { formatNumber } from '@lib/language';

const notSaved = (subject: string): string =>
  `O armazenamento deste navegador está bloqueado ou cheio, por isso não é possível guardar ${subject}. O resto funciona.`;

const words: Catalogues['ui'] = {
  cancel: 'Cancelar',
  close: 'Fechar',
  done: 'Pronto',
  settings: 'Configurações',
  share: 'Partilhar',
  dismiss: 'Fechar o aviso',
  showMore: (count) => `Mostrar mais ${count}`,
  stillLoading: 'Só mais um momento…',
  thisPage: 'Esta página',
  notLoaded: (name) => `${name} não carregou. Verifique a internet e recarregue a página.`,
  badNumber: ({ min, max }, kept) =>
    `Escreva um número inteiro de ${formatNumber(min)} a ${formatNumber(max)}. Até lá, fica em ${formatNumber(kept)}.`,
  language: {
    label: 'Idioma',
    inEnglish: '(em inglês)',
    outOfReach:
      'Esse idioma precisa de internet na primeira vez. Verifique a ligação e tente de novo.',
    unchecked: 'Traduzido por um modelo de IA, sem revisão de um falante nativo.',
  },
  storage: {
    unavailable: {
      game: notSaved('este jogo'),
      lesson: notSaved('esta aula'),
      sums: notSaved('estas somas'),
      results: notSaved('os resultados da sua turma'),
      records: notSaved('novas séries e resultados'),
    },
    damaged:
      'Parte da informação guardada estava danificada e não pôde ser lida. Foi posta de lado, não apagada.',
    newer:
      'Parte da informação foi guardada por uma versão mais recente deste site. Foi posta de lado, não apagada.',
  },
  saves: {
    resume: 'Retomar',
    forget: 'Esquecer',
    askForget: 'Quer mesmo esquecer?',
    forgetIt: 'Sim, esquecer',
    forGood: (description) => `${description}. Não será possível recuperar.`,
  },
  rules: {
    finishAt: 'Terminar no',
    turnBackAt: 'Voltar no',
    eachTurn: 'Em cada vez',
    allowDoubleStep: 'Permitir o passo duplo',
    stopAfterRounds: 'Parar após um número de rodadas',
    rounds: (most) => `Rodadas (até ${most})`,
    comeBack: 'Voltar até ao 1',
    runs: 'Sequências: vários números por lançamento',
    highestStarts: 'Começa o maior total',
    realDice: 'Dados de verdade: lançamos e marcamos aqui',
    counter: 'Relógio: mover uma ficha de hora em hora',
  },
  dice: {
    other: 'Outros dados e Centennial',
    chosen: (game) => `Dados: ${game}`,
    game: 'Jogo',
    howMany: 'Quantos dados',
    ownFaces: 'Faces à sua escolha',
    facesOf: (die) => `${die}: faces`,
    facesStay: (faces) => `Até lá, fica com ${faces}.`,
    clockStops: (goal) =>
      `Estes dados não formam o ${goal + 1}, por isso o relógio termina no ${goal}.`,
    noGame: (impossible, goal, shortest) =>
      `Estes dados não formam o ${impossible}, por isso não dá para terminar um relógio até ${goal}. O relógio mais curto vai até ${shortest}. Por enquanto, os dados ficam como estavam.`,
  },
  event: { lookFor: 'Procurar', total: 'O total', number: 'O número que procura' },
};

export default words;
