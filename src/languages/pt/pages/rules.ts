const words: Pages['rules'] = (f) => ({
  title: 'Regras',
  heading: 'Como jogar Round the Clock',
  description:
    'As regras do jogo de dados Round the Clock em oito passos, com os lançamentos que formam cada número, casos de dúvida e erros comuns.',
  lead: 'Uma corrida de 1 a 12 com dois dados. Basta um minuto para aprender.',
  headings: {
    'in-a-minute': 'Num minuto',
    'kit-and-aim': 'Material e objetivo',
    'the-eight-steps': 'Os oito passos',
    'making-1-to-6': 'Do 1 ao 6',
    'making-7-to-12': 'Do 7 ao 12',
    'table-rulings': 'Em caso de dúvida',
    'the-double-step': 'O passo duplo',
    'five-common-mistakes': 'Cinco erros comuns',
    'try-the-rules': 'Experimente as regras',
  },
  islands: { minute: 'Experimentar os lançamentos', referee: 'O árbitro', game: 'O jogo' },
  kit: [
    '**Precisa de** dois dados comuns, um lápis e os números de 1 a 12 para cada jogador, numa lista ou num [relógio](/print/clock-12/).',
    '**O objetivo** é tirar todos os números de 1 a 12, por ordem, antes dos outros.',
    'Podem jogar duas pessoas ou mais, mas com duas a quatro ninguém espera muito. Não há decisões a tomar, por isso uma criança de cinco anos tem a mesma probabilidade de ganhar que um adulto.',
  ],
  clock: { owner: 'Um jogador', caption: 'Quatro números riscados. Este jogador procura o 5.' },
  steps: [
    '**Prepare o jogo.** Cada um escreve os números de 1 a 12, e os dois dados ficam no meio.',
    '**Veja quem começa.** Todos lançam: começa o maior total, e o jogo segue ao redor da mesa.',
    '**Jogue.** Na sua [vez](/glossary/#turn), faça um só lançamento dos dois dados. Todos procuram primeiro o 1.',
    '**Do 1 ao 6,** há um [acerto](/glossary/#hit) se o seu número sair num dos dados ou for o [total](/glossary/#total) dos dois. Se procura o 5, tanto vale [5,2] como [2,3].',
    '**Do 7 ao 12,** só o total pode formar o seu número, porque nenhum dado chega tão alto. Para o 8, precisa de um lançamento como [5,3].',
    '**Depois de um acerto,** risque o número. Agora procure o seguinte. Siga sempre a ordem.',
    '**Depois de uma** [falha](/glossary/#miss), nada acontece. Ninguém volta atrás nem sai do jogo.',
    '**Ganha quem riscar primeiro o 12.** Para isso, tem de sair [6,6].',
  ],
  low: [
    `Dois dados podem cair de ${f.outcomes} maneiras. Aqui estão as que são acertos. Olhe primeiro para cada dado e some só se for preciso.`,
  ],
  high: [
    'Agora só vale o total, e cada número é mais difícil do que o anterior. A página das [probabilidades](/odds/) mostra quanto.',
  ],
  rulings: [
    'Este jogo não tem regras oficiais, por isso estes sete casos são convenções. Resolvem quase todas as discussões. Para qualquer outro lançamento, pergunte ao árbitro.',
  ],
  askReferee: 'Perguntar ao árbitro',
  doubleStep: [
    'A regra normal é [um número por lançamento](/glossary/#one-number-per-throw). Algumas versões online usam uma regra da casa, em que cada dado pode valer uma vez. Se um dado mostra o seu número e o outro mostra o seguinte, risque os dois.',
  ],
  doubleStepOdds: [
    `Assim, nunca se formam mais de dois números, e o passo nunca vai além do 6. Só acontece enquanto procura um número de 1 a 5, em ${f.doubleWays} de cada ${f.outcomes} lançamentos (${f.doubleChance}), e poupa a cada jogador, em média, ${f.doubleSaving} lançamentos por jogo. Combinem antes de começar.`,
  ],
  trial: [
    'Lance, decida se é um acerto e depois veja se o jogo concorda. Desligue “Um número por lançamento” para experimentar o passo duplo.',
  ],
  points: {
    'one-number-only': {
      title: 'O seu número e o seguinte, juntos',
      text: 'Risque só um número. O seguinte espera por outro lançamento, a não ser que tenham combinado [o passo duplo](/rules/#the-double-step).',
    },
    'on-both-dice': {
      title: 'O seu número nos dois dados',
      text: 'Vale uma vez. Um [duplo](/glossary/#double) não dá nada a mais.',
    },
    'total-up-to-6': { title: 'Um total, a caminho do 6', text: 'Vale tanto como um dado.' },
    'high-die': {
      title: 'Um dado alto, depois do 6',
      text: 'Sozinho, não serve. O total tem de ser exato.',
    },
    'no-banking': {
      title: 'Um lançamento que serviria mais tarde',
      text: 'Não pode ser guardado, nem que seja um duplo seis.',
    },
    'mid-round': {
      title: 'Alguém termina no meio de uma rodada',
      text: 'O jogo acaba aí. Quem jogou uma vez a menos não tem direito a um último lançamento.',
    },
    'cocked-die': {
      title: 'Um dado fica inclinado ou cai da mesa',
      text: 'Lance de novo os dois dados.',
    },
    'two-dice-two-numbers': {
      title: 'Dois dados, dois números',
      text: 'Um dado forma o 3 e o outro forma o 4. Tanto faz qual é qual.',
    },
    'a-total-spends-both': {
      title: 'Um total gasta os dois dados',
      text: 'Não sobra nenhum dado, por isso um total nunca dá um segundo número.',
    },
    'adding-too-soon': {
      title: 'Somar quando o número já está num dado',
      text: '“Nove. Não serve.” Mas o 3 estava lá. Olhe primeiro para cada dado.',
    },
    'counting-a-die-twice': {
      title: 'Contar um dado duas vezes',
      text: 'Um dado que já formou o 1 não pode ajudar também a formar um total de 2.',
    },
    'skipping-ahead': {
      title: 'Saltar números',
      text: 'O 5 e o 6 não servem enquanto o 4 não estiver riscado.',
    },
    'two-from-a-total': {
      title: 'Tirar dois números de um total',
      text: 'O dado forma o 6. O total de 7 já não vale, com nenhuma das regras.',
    },
    overdue: {
      title: 'Achar que o 12 “está para sair”',
      text: `Por mais que tenha esperado, e por mais perto que tenha ficado, a probabilidade ainda é de ${f.waysTo12} em ${f.outcomes}.`,
    },
  },
});

export default words;
