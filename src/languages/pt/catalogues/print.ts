import { formatShort, listOf, rich } from '@lib/language';
import { countOf, theNumbers, throwCount, timeCount } from '../grammar';
import addition from './addition';

const LEVEL_TITLES: Record<number, string> = {
  1: 'Contar os pontos',
  2: 'Saltos e dobros',
  3: 'Até 10 e mais além',
};

const words: Catalogues['print'] = {
  page: {
    print: 'Imprimir',
    printByMenu: 'Escolha Imprimir no menu do navegador.',
    allSheets: 'Todas as folhas',
    runsOver:
      'Se a pré-visualização mostrar duas páginas, escolha a orientação vertical ou uma escala de 90%.',
  },
  sheet: {
    site: 'Round the Clock',
    name: 'Nome',
    names: 'Nomes',
    hit: 'Vale',
    miss: 'Não',
    need: (need, bold) => rich`Procure o ${bold(need)}`,
    rule: (goal) => `Um número por lançamento, de 1 a ${goal}, por ordem.`,
    dieOrTotal: 'Vale um dado ou o total.',
    dieOrTotalUpTo: (highest) => `Até ${highest}, vale um dado ou o total. Depois, só o total.`,
  },
  drawn: {
    blank: 'em branco',
    ticked: 'marcado',
    clock: (goal) => `Um relógio de 1 a ${goal}`,
    pips: (pips) => countOf(pips, 'ponto'),
    withBlankDie: (face) => `${face} e um dado em branco`,
    tenFrames: (dots) => `Duas molduras do 10, com ${countOf(dots, 'ponto')}`,
  },
  clocks: {
    title: (goal) => `Relógios até ${goal}`,
    howTo: (goal, bold) =>
      rich`Comece no 1. Na sua vez, lance os dois dados. Risque ou pinte cada número que formar. ${bold(`Ganha quem chegar primeiro ao ${goal}.`)}`,
  },
  scores: { title: 'Folha de jogo', game: (number) => `Jogo ${number}`, winner: 'Quem ganhou' },
  rules: {
    title: 'Como jogar',
    aim: (bold) =>
      rich`Uma corrida para tirar os números de 1 a 12, por ordem. Precisa de ${bold('dois dados')}, um lápis e uma lista de 1 a 12 por jogador. O ideal são dois a quatro jogadores.`,
    steps: (bold) => [
      rich`Começa o maior total. Todos procuram primeiro o 1.`,
      rich`Na sua vez, lance os dois dados uma vez e passe-os.`,
      rich`${bold('Do 1 ao 6,')} o seu número pode sair num dado ou ser o total.`,
      rich`${bold('Do 7 ao 12,')} o seu número tem de ser o total.`,
      rich`Acertou? Risque o número. Agora procure o seguinte.`,
      rich`Uma falha não custa nada. Tente na próxima vez.`,
      rich`${bold('Ganha quem riscar primeiro o 12.')}`,
    ],
    settling: 'Em caso de dúvida',
    rulings: (meanWait, bold) => [
      rich`${bold('Um número por lançamento,')} mesmo que o outro dado mostre o seguinte.`,
      rich`${bold('Nada de guardar.')} Um número que só serve mais tarde não vale agora.`,
      rich`${bold('Caiu da mesa ou ficou inclinado?')} Lance de novo os dois.`,
      rich`${bold('O 12 nunca “está para sair”.')} Faltam sempre, em média, ${throwCount(meanWait)}.`,
    ],
    otherWays: 'Outras maneiras de jogar',
    stopSooner: (minutesTo, bold) =>
      rich`${bold('Pare mais cedo.')} Dois jogadores levam cerca de ${countOf(minutesTo[12], 'minuto')} até 12, ${countOf(minutesTo[9], 'minuto')} até 9 ou ${countOf(minutesTo[6], 'minuto')} até 6.`,
    tenTurns: (bold) => rich`${bold('Dez rodadas.')} Ganha quem riscar mais.`,
    doubleStep: (need, dice, gained, bold) =>
      rich`${bold('O passo duplo.')} Combinem antes que cada dado pode valer. Assim, se procura o ${need}, ${dice} risca ${theNumbers(gained)}.`,
  },
  centennial: {
    title: 'Centennial',
    foot: (goal) =>
      `Três dados e uma ficha para cada um. De 1 a ${goal} e de volta ao 1, por ordem.`,
    track: (goal) => `Uma pista de 1 a ${goal} e de volta ao 1`,
    throwAll: (bold) =>
      rich`${bold('Lance os três dados.')} Forme o seu próximo número com um dado, ou somando dois ou os três.`,
    keepGoing: (bold) =>
      rich`${bold('Continue.')} Use os mesmos dados para o número seguinte. Ponha a ficha no último que formar.`,
    makes: (dice) => rich`${dice} formam`,
    keepWatch: (bold) =>
      rich`${bold('Atenção.')} Se quem lança não vê o número que procura, e você também o procura, aproveite-o.`,
    start: 'Partida',
    finish: 'Chegou, ganhou',
  },
  grid: {
    title: (throws) => `Os ${throws} lançamentos`,
    filledIn: 'Preenchido',
    howTo: 'O dado escuro escolhe a linha e o dado claro escolhe a coluna.',
    writeTotals: 'Escreva cada total.',
    filled: (throws) => `Os ${throws} lançamentos, seis por seis, com os totais`,
    blank: (throws) => `Os ${throws} lançamentos, seis por seis, em branco`,
    total: 'Total',
    squares: 'Quantas casas?',
    ringOnes: 'Rodeie cada casa em que um dado mostra um 1. Quantas são?',
    countHits: (need) => `Procure o ${need}. Quantas casas são acertos, por um dado ou pelo total?`,
    outOf: (box, throws) => rich`${box} em ${throws}`,
  },
  sentences: {
    title: 'As nossas somas',
    howTo: (dice) =>
      rich`Anote o que procura. Lance, escreva a soma e marque se vale. Veja o exemplo de ${dice}.`,
    iNeed: 'Procuro',
    myThrow: 'O meu lançamento',
    afterAHit: 'Se vale, risque esse número debaixo do seu nome. Quem vai mais longe?',
  },
  tally: {
    title: 'Contagem e esperas',
    tally: (throws) => `Anote ${throwCount(throws)}`,
    keepCount: 'Risque um círculo de cada vez, para não perder a conta.',
    circles: (count) => countOf(count, 'círculo'),
    totalsHeadings: ['Total', 'Contagem', 'Nós', 'A turma'],
    ourCommonest: 'O nosso total mais frequente',
    classCommonest: 'O da turma',
    wait: 'À espera do 12',
    howToWait: (dice) =>
      rich`Conte os lançamentos até sair ${dice}, incluindo esse. Depois recomece.`,
    waitsHeadings: ['N.º', 'Contagem dos lançamentos', 'Espera'],
    isItDue: (misses, box) =>
      rich`Após ${misses} falhas, o 12 é ${box()} mais ${box()} menos ${box()} igualmente provável.`,
  },
  probability: {
    title: 'O 12 está para sair?',
    answers: 'Soluções',
    count: {
      title: '1. Os lançamentos',
      hint: 'Escreva cada total. Depois complete a tabela.',
      headings: (throws) => ['Evento', 'Prob.', `Previsto em ${throws}`],
    },
    experiment: {
      title: '2. Experiência e teoria',
      hint: (throws, sevens) =>
        `Em ${throwCount(throws)}, uma turma tira ${timeCount(sevens)} o 7.`,
      ask: (box) =>
        rich`A frequência relativa do 7 é ${box}. Os dados têm de estar viciados? Explique.`,
      answer: (expected, chance) =>
        `Não. Esperavam ${expected}, e uma diferença assim é simples acaso. Mais lançamentos devem aproximar a frequência relativa de ${formatShort(chance, 3)}.`,
    },
    fairness: {
      title: '3. Equilibrado ou viciado?',
      hint: 'Dois dados deram 6 em 1/4 das vezes, cada um.',
      ask: (weaker, stronger) =>
        rich`Qual é o indício mais forte? Justifique. ${weaker} 3 em 12 ou ${stronger} 150 em 600`,
      answer:
        'Um dado equilibrado dá muitas vezes um 6 a mais em 12 lançamentos. Quase nunca dá 50 a mais em 600.',
    },
    waiting: {
      title: '4. À espera de um 12',
      hint: (waits) => `Quatro grupos esperam ${listOf(waits)} lançamentos.`,
      ask: (mean, median, longRun) =>
        rich`A média é ${mean} e a mediana é ${median}. A longo prazo, a média é ${longRun}.`,
    },
    due: {
      title: '5. Está para sair?',
      hint: (need) => `Um jogador procura o ${need} e já falhou oito vezes.`,
      ask: (need, box, throws) =>
        rich`Probabilidade do ${need} agora: ${box} em ${throws}. Liste os casos. As falhas influem?`,
      answer: 'Não. Os dados não têm memória: a probabilidade não muda.',
    },
  },
  worksheet: {
    levelTitle: (level) => LEVEL_TITLES[level]!,
    levelAnswers: (level) => `Soluções: ${LEVEL_TITLES[level]!.toLowerCase()}`,
    factsTitle: 'Somas até 20',
    factsAnswers: 'Soluções: somas até 20',
    factsFoot: 'Está difícil? Faça a soma com fichas de duas cores.',
    ofLevel: (level, sheet) => `Nível ${level}, folha ${sheet}`,
    ofFamily: (family, sheet) => `${addition.families[family]}, folha ${sheet}`,
    ofList: (sheet) => `Somas para praticar, folha ${sheet}`,
    tasks: {
      howMany: { title: 'Quantos são?', hint: 'Consegue saber sem contar?' },
      countAll: { title: 'Quantos ao todo?', hint: 'Conte todos os pontos.' },
      countOn: { title: 'Continue a contar', hint: 'Comece no número maior. Salte pela pista.' },
      doubles: { title: 'Dobros e quase dobros', hint: 'Cada dobro ajuda na soma de baixo.' },
      makeTen: { title: 'Forme 10', hint: 'Desenhe os pontos. Encha primeiro a moldura de cima.' },
      missing: { title: 'O dado que falta', hint: 'Desenhe os pontos e escreva o número.' },
      hitOrMiss: {
        title: 'Vale ou não?',
        hint: 'Veja cada dado e depois o total. Marque uma opção.',
      },
    },
    allWays: (total) => ({
      title: `Encontre todos os lançamentos que somam ${total}`,
      hint: 'Podem sobrar espaços.',
    }),
    pictured: 'Use o desenho',
    plain: 'Agora de cabeça',
    missing: 'O que falta?',
    sameInBoth: 'O número é o mesmo nos dois espaços.',
    pencil: {
      partners: 'Preencha os espaços.',
      bridging: 'Mova fichas para completar 10.',
      line: 'Comece no número maior e desenhe os saltos.',
      rows: 'Rodeie o dobro.',
      frames: 'Procure grupos de 5 e de 10.',
    },
  },
  topics: {
    names: {
      sums: 'Somas',
      stories: 'Histórias com números',
      families: 'Famílias de operações',
      three: 'Três dados',
    },
    answers: {
      stories: 'Histórias com números: soluções',
      families: 'Famílias de operações: soluções',
      three: 'Três dados: soluções',
    },
    edition: (sheet) => `Folha ${sheet}`,
    howTo: {
      stories: 'Ouça cada história. Depois escreva a operação.',
      families: 'Descubra o número que falta. Depois escreva as operações do desenho.',
    },
    foot: {
      stories: 'Represente primeiro cada história com fichas.',
      families: 'Operações do mesmo tipo podem vir em qualquer ordem. Um dobro só tem duas.',
      three: 'Some em qualquer ordem. O total não muda.',
    },
  },
  threeDice: {
    ten: { title: 'Encontre um 10', hint: 'Rodeie dois dados que dão 10. Some o último.' },
    double: {
      title: 'Encontre um dobro',
      hint: 'Rodeie um dobro e escreva o total. Some o último.',
    },
    plain: { title: 'Escolha dois dados', hint: 'Que par vai somar primeiro?' },
    accepts: (highest) =>
      `uma lista de lançamentos de três números de 0 a ${highest}, como 634,255`,
  },
  worksheetMaker: {
    kind: 'Tipo de folha',
    anyWithinTen: 'Quaisquer até 10',
    numbers: 'Números',
    level: 'Nível',
    sheetNumber: 'Número da folha',
    sums: 'Ou somas até 20',
    noSums: 'Escolha uma família…',
    tooMany: (room, sums) =>
      `Numa folha cabem ${room} destas ${sums} somas. Uma nova folha volta a sortear.`,
    newSheet: 'Nova folha',
    worksheet: 'Exercícios',
    answers: 'Soluções',
  },
  familyMaker: {
    language: 'Idioma',
    unchecked:
      'Exceto o inglês, todos foram traduzidos por um modelo de IA, sem revisão de falantes nativos.',
    sums: 'As somas desta semana',
    noSums: 'Linhas para escrever',
    tooMany: (room) => `Na folha só cabem as primeiras ${room}.`,
    withCode:
      'O código QR abre este site no idioma da folha. Se escolher algumas somas, abre a prática só com essas.',
    withoutCode:
      'O endereço e o código QR ficam de fora, porque esta cópia do site não pode ser aberta em casa.',
  },
  sumsField: {
    ownList: 'A minha lista…',
    list: 'A sua lista de somas',
    badList:
      'Escreva somas de dois números de 0 a 10, separadas por vírgulas: 8 + 5, 7 + 6. Até lá, a folha mantém a última lista.',
  },
};

export default words;
