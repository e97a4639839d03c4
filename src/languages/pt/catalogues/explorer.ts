import { formatNumber, formatPercent, formatShort, listOf, rich } from '@lib/language';
import { capitalise, countOf, formFor, theNumbers } from '../grammar';

const showing = (throws: number): string =>
  `${formatNumber(throws)} ${formFor(throws, 'mostra', 'mostram')}`;
const adding = (throws: number): string =>
  `${formatNumber(throws)} ${formFor(throws, 'soma', 'somam')}`;
const needing = (need: number, down: boolean): string => `o ${need}${down ? ', na volta' : ''}`;

const words: Catalogues['explorer'] = {
  ask: {
    number: (need) => `Que lançamentos formam o ${need}?`,
    total: (total) => `Que lançamentos somam ${total}?`,
    double: 'Que lançamentos são duplos?',
    even: 'Que totais são pares?',
    six: 'Que lançamentos têm um seis?',
  },
  why: {
    total: (total) => `O total é ${total}.`,
    even: (total) => `O total é ${total}, que é par.`,
    odd: (total) => `O total é ${total}, que é ímpar.`,
    double: 'Dois dados mostram o mesmo número.',
    noDouble: 'Não há dois dados iguais.',
    noSix: 'Nenhum dado mostra um seis.',
    oneSix: 'Um dado mostra um seis.',
    sixes: 'Com mais de um seis, ainda é um só lançamento.',
  },
  chance: {
    count: (ways, throws) => `${formatNumber(ways)} em ${formatNumber(throws)}`,
    impossible: 'Impossível com estes dados.',
    rate: (fraction, chance) => `${fraction}, ou ${formatPercent(chance)} por vez.`,
    wait: (throws) =>
      `Espera média: ${formatShort(throws, 2)} ${throws === 1 ? 'lançamento' : 'lançamentos'}.`,
    game: (game) => `${capitalise(game)}.`,
  },
  key: {
    onADie: (throws, need) => `${showing(throws)} um ${need} num dado`,
    doubleStep: (throws, next) => `Desses, ${showing(throws)} também um ${next}: passo duplo`,
    addUp: (throws, need) => `${adding(throws)} ${need}`,
    othersAddUp: (throws, need) => `Mais ${adding(throws)} ${need}`,
  },
  previous: 'Voltar',
  next: 'Seguinte',
  nextUp: (value) => `Seguinte: ${value}`,
  walked: {
    count: (done, all) =>
      done === all ? `${all} de ${all}: o gráfico completo!` : `O seu gráfico: ${done} de ${all}`,
    how: 'Cada acerto que visita faz crescer a barra desse número.',
    bar: (value, ways) => `o ${value} tem ${countOf(ways, 'maneira')}`,
    label: (bars) => (bars.length ? capitalise(listOf(bars)) : 'Ainda não há barras completas'),
  },
  find: {
    start: 'Quero encontrar',
    stop: 'Mostrar',
    leave: 'Parar de procurar',
    check: 'Conferir',
    howMany: (throws) => `? em ${formatNumber(throws)}`,
    grid: 'Escolha os lançamentos que acha que são acertos',
    how: 'Toque em todos os lançamentos que acha que são acertos. Depois confira.',
    pickedOne: (dice) => `${dice}: escolhido`,
    rightOne: (dice) => `${dice}: encontrado`,
    wrongOne: (dice) => `${dice}: escolhido, mas é uma falha`,
    picked: (throws) => `${countOf(throws, 'escolhido')}. Confira quando tiver todos.`,
    right: (throws) => countOf(throws, 'certo'),
    wrong: (throws) =>
      countOf(
        throws,
        'lançamento com cruz é uma falha: toque nele para o tirar',
        'lançamentos com cruz são falhas: toque neles para os tirar',
      ),
    missing: (throws) => `${formatNumber(throws)} por encontrar`,
    done: (throws) =>
      ['Certo: não há nenhum!', 'Encontrou o único!'][throws] ??
      `Encontrou os ${formatNumber(throws)}!`,
  },
  more: 'Mais opções',
  hitNumber: (number, hits) => `Acerto ${number} de ${hits}`,
  throwNumber: (number, throws) => `${formatNumber(number)} de ${formatNumber(throws)}`,
  hitsSoFar: (hits) => `${countOf(hits, 'acerto')} até aqui`,
  hitsOnly: 'Só acertos',
  view: 'Vista',
  views: { grid: 'Quadro', stacks: 'Pilhas por total' },
  present: 'Apresentar',
  goal: 'Números até',
  referee: {
    playerNeeds: 'O jogador procura',
    whichWay: 'Sentido',
    wayUp: 'Na ida',
    wayDown: 'Na volta',
    diceShow: 'Os dados mostram',
    goal: 'O relógio vai até',
    assumed: (need, down, rules) => `Procura ${needing(need, down)}. ${rules}.`,
    crossOff: (numbers) => `Acerto: risque ${theNumbers(numbers)}.`,
    wins: 'Com isso, ganha o jogo.',
    nowNeed: (need, down) => `Agora procura ${needing(need, down)}.`,
    stillNeed: (need, down) => `Ainda procura ${needing(need, down)}.`,
    ringed: (link) => rich`A casa em destaque é este lançamento. ${link('Abrir no explorador')}.`,
  },
};

export default words;
