import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { countOf, formFor, throwCount, timeCount } from '../grammar';

const words: Catalogues['odds'] = {
  yourGuess: 'O seu palpite',
  justShow: 'Só quero ver',
  showAnswer: 'Ver a resposta',
  startAgain: 'Recomeçar',
  newDice: 'Tentar de novo',
  right: (guess) => `Você disse “${guess}” e acertou.`,
  wrong: (guess, answer) => `Você disse “${guess}”, mas a resposta é “${answer}”.`,
  explorer: 'O explorador',
  scrollOn: 'Dê um palpite, ou desça para ver a resposta.',
  rightOption: (option) => `${option}: a resposta`,
  throwMore: (throws) => (throws === 1 ? 'Lançar os dados' : `Lançar mais ${throws}`),
  allThrows: (throws) => `Os ${throws} lançamentos`,
  count: (ways, throws) => `${ways} em ${throws}`,
  picture: (title, line) => `${title}. ${line}`,
  recap: {
    said: (guess) => `Você disse: ${guess}`,
    none: 'Sem palpite',
    score: (right, guesses) =>
      guesses === 0
        ? 'Ainda não deu nenhum palpite. Cada pergunta leva à sua parte da página.'
        : `Deu ${countOf(guesses, 'palpite')} e ${right === 0 ? 'não acertou nenhum' : `acertou ${right}`}.`,
    truth: (answer) => `Resposta: ${answer}`,
  },
  squares: {
    headline: 'Onde vão cair os dados?',
    filled: (squares) => countOf(squares, 'casa preenchida', 'casas preenchidas'),
    start: 'O dado azul escolhe a linha e o dado amarelo escolhe a coluna.',
    one: (blue, amber) => `Azul ${blue} e amarelo ${amber}: linha ${blue}, coluna ${amber}.`,
    some: (throws) => `Já são ${throwCount(throws)}, e cada um encontrou a sua casa.`,
    fill: 'Encher o quadro',
    full: (throws, squares) =>
      `Cheio, após ${throwCount(throws)}. Há ${squares} casas, e mais nenhum lugar onde cair.`,
  },
  white: {
    ask: 'Com dois dados brancos, o que sai mais vezes?',
    options: ['Duplo 1', 'É igual', 'Um 1 e um 2'],
    twoToOne: 'Duas casas contra uma',
    lines: [
      'A maioria dos dados não é azul nem amarela. Isso muda alguma coisa?',
      'A tinta não muda a forma como um dado cai. As casas continuam todas lá.',
      'Um 1 e um 2 têm duas casas, embora na mesa pareçam iguais. O duplo 1 só tem uma.',
      'Sempre foram dois lançamentos. Um 1 e um 2 saem o dobro das vezes do duplo 1.',
    ],
    presses: ['Pintar de branco', 'Procurar as casas', 'Tirar a tinta'],
  },
  ones: {
    ask: 'Quantos dos 36 lançamentos mostram um 1?',
    titles: ['6 na linha', '6 na linha, 6 na coluna'],
    lines: [
      'Vale qualquer um dos dados.',
      'Seis lançamentos têm um 1 azul.',
      'Seis têm um 1 amarelo. Mas veja o canto: está nos dois grupos.',
    ],
    counted: (ways) => `O duplo 1 é um só lançamento. Contado uma vez, ficam ${ways}.`,
    presses: ['Acender a linha', 'Acender a coluna', 'Contar'],
  },
  cliff: {
    ask: (one, two, three) =>
      `O 1 tem ${one} maneiras, o 2 tem ${two}, o 3 tem ${three}. Quantas tem o 7?`,
    title: (need, ways, throws) => `Para o ${need}: ${ways} em ${throws}`,
    slider: 'O número que procura',
    sliderAt: (need, ways) => `${need}: ${countOf(ways, 'maneira')}`,
    dieOnly: (need, ways) =>
      `${ways} lançamentos mostram um ${need}. Deslize pelo relógio para ver os outros números.`,
    both: (need, shown, totals) =>
      `${shown} lançamentos mostram um ${need}, e mais ${totals} ${formFor(totals, 'soma', 'somam')} ${need}.`,
    edge: (need, ways) =>
      `O precipício! Nenhum dado tem um ${need}: lá se vão a linha e a coluna. Só restam ${ways} lançamentos.`,
    totalOnly: (need, ways) =>
      `O ${need} tem de ser o total, e só ${countOf(ways, 'lançamento serve', 'lançamentos servem')}.`,
    next: 'Próximo número',
  },
  pyramid: {
    ask: 'Que total sai mais vezes?',
    options: ['6', '7', 'Todos por igual'],
    titles: [
      'Cada lançamento e o seu total',
      'Empilhados por total',
      'A segunda metade do relógio',
    ],
    start: 'Esqueça por um momento cada dado sozinho, e apenas some.',
    stacked: (ways) => `Os mesmos lançamentos formam uma pirâmide. O 7 é o mais alto, com ${ways}.`,
    farSide: 'Do 7 ao 12, descemos pelo outro lado e perdemos um lançamento em cada degrau.',
    presses: ['Deixar cair', 'Acender do 7 ao 12'],
  },
  wait: {
    ask: (throws) =>
      `Um lançamento em ${throws} dá 12. Quantos lançamentos bastam para metade dos jogadores?`,
    thrown: throwCount,
    start: 'Precisa de um duplo seis. Quanto vai esperar?',
    missed: (throws) => `${countOf(throws, 'falha')} até agora. Continue.`,
    made: (throws) => `Duplo seis! Precisou de ${throwCount(throws)}. Teve sorte?`,
    others: 'Ver outros 100 tentar',
    everyone: (others) => `Você e mais ${others}`,
    among: (own, slower, others) =>
      `Cada barra é uma espera. A sua foi de ${throwCount(own)}, e ${slower} dos ${others} ${formFor(slower, 'esperou', 'esperaram')} mais.`,
    median: (here, exact) =>
      `A espera do meio é a mediana: ${formatShort(here)} aqui, e ${exact} a longo prazo.`,
    mean: (here, exact, median) =>
      `A longo prazo, ${median} bastam para metade, mas as esperas longas puxam a média para ${exact}. Aqui é ${formatShort(here)}.`,
    presses: ['Encontrar o meio', 'Encontrar a média'],
    you: (throws) => `Você: ${throws}`,
    medianAt: (throws) => `Mediana: ${formatShort(throws)}`,
    meanAt: (throws) => `Média: ${formatShort(throws)}`,
    longest: (throws) => `Mais longa: ${throws}`,
    quickest: 'mais rápido',
    slowest: 'mais lento',
  },
  due: {
    ask: (misses) => `Depois de ${misses} falhas seguidas, o 12 é…`,
    options: ['Mais provável', 'Igualmente provável', 'Menos provável'],
    title: (players) => `Dois grupos de ${formatNumber(players)} jogadores`,
    start: 'Faça a sua aposta. Depois, todos nos dois grupos lançam uma vez, e cada 12 é um ponto.',
    fresh: (hits, players) =>
      `${hits} dos ${formatNumber(players)} jogadores novos ${formFor(hits, 'tirou', 'tiraram')} 12. Será que os azarados fazem melhor?`,
    unlucky: (fresh, unlucky) =>
      `${fresh} contra ${unlucky}. Em grupos tão pequenos, o acaso cria muitas vezes diferenças de dez ou vinte.`,
    settled: (fresh, unlucky, exact) =>
      `${formatPercent(fresh)} contra ${formatPercent(unlucky)}. A probabilidade é ${formatPercent(exact)} para ambos, e qualquer diferença é acaso. O 12 nunca “está para sair”.`,
    presses: ['Lançam os novos', 'Lançam os azarados', 'Dez vezes mais'],
    freshCrowd: '1.º lançamento',
    unluckyCrowd: (misses) => `Após ${misses} falhas`,
    twelves: (hits) => `${timeCount(hits)} o 12`,
  },
  game: {
    ask: 'O que leva mais lançamentos: ir do 1 ao 6, ou o 12 sozinho?',
    options: ['Do 1 ao 6', 'É igual', 'O 12'],
    title: 'A espera média por cada número',
    whole: (throws) => `Um jogo: ${throwCount(throws)}`,
    start: 'Um jogo são doze esperas, uma após a outra.',
    quick: 'As seis primeiras são rápidas: uns dois ou três lançamentos cada.',
    slow: 'Depois do precipício, quanto menos maneiras, mais longa a espera.',
    joined: (firstHalf, last) =>
      `Em média, ir do 1 ao 6 leva ${throwCount(firstHalf)}. O 12, sozinho, leva ${last}.`,
    presses: ['Esperar do 1 ao 6', 'Esperar do 7 ao 12', 'Pôr tudo em fila'],
  },
  lead: {
    ask: (you, rival) =>
      `Você procura o ${you} e o seu rival, o ${rival}. Quantas vezes você ganha, mais ou menos?`,
    inTen: (games) => `${games} em 10`,
    title: 'A sua probabilidade de ganhar',
    start: 'É a vez do seu rival. Dê um palpite e depois mova os jogadores.',
    standing: (you, rival, chance) =>
      `Você procura o ${you}. O seu rival procura o ${rival} e lança agora. Você ganha ${formatPercent(chance)} dos jogos assim.`,
    show: 'Ver a probabilidade',
    move: 'Mover os jogadores',
    names: ['Você', 'Rival'],
    sliders: ['Você procura', 'O rival procura'],
  },
};

export default words;
