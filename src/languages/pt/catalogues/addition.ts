import { listOf } from '@lib/language';
import { countOf, formFor } from '../grammar';

const words: Catalogues['addition'] = {
  families: {
    add1: 'Somar 1',
    add2: 'Somar 2',
    doubles5: 'Dobros até 5',
    partners: 'Amigos do 10',
    add10: 'Somar 10',
    add0: 'Somar 0',
    near10: 'Quase dobros até 10',
    rest10: 'Outras somas até 10',
    doubles20: 'Dobros e quase dobros acima de 10',
    bridging: 'Passar pelo 10',
  },
  pictures: {
    pips: 'Pontos',
    frames: 'Molduras do 10',
    rows: 'Filas lado a lado',
    line: 'Reta numérica',
    parts: 'Partes e todo',
  },
  picture: (picture, parts, total) =>
    `${picture}: ${listOf(parts.map((part) => part ?? 'um número que falta'))}${total === undefined ? '' : `, com total ${total}`}`,
  map: {
    standings: {
      known: 'sabida',
      'getting there': 'quase sabida',
      shaky: 'a reforçar',
      'not met': 'não vista',
    },
    square: (sum, standing, pupils) =>
      `${sum}: ${standing}${pupils === undefined ? '' : ` (${countOf(pupils, 'aluno')})`}`,
    key: 'Legenda',
    shakyForMore: 'a reforçar (maior: mais alunos)',
  },
  ask: {
    one: 'Quantos são?',
    total: 'Quantos ao todo?',
    missing: (total) => `Quantos faltam para ${total}?`,
  },
  answer: {
    one: (value) => `${formFor(value, 'É', 'São')} ${value}`,
    total: (total) => `${total} ao todo`,
    missing: (more) => `${formFor(more, 'Falta', 'Faltam')} ${more}`,
  },
  showAnswer: 'Ver a resposta',
  patterns: [
    'Um no meio.',
    '1 e 1.',
    '3 em linha.',
    '2 e 2, um em cada canto.',
    '4 nos cantos e 1 no meio.',
    '3 e 3.',
  ],
  addingNothing: (value) => `${value} e mais nada ainda é ${value}.`,
  countOnTo: (from, more) => `A partir do ${from}, conte mais ${more} e chega ao ${from + more}.`,
  countAll: 'Conte todos, um a um.',
  make: (one, other) => `${one} e ${other} dão ${one + other}`,
  doubleIs: (value) => `O dobro de ${value} é ${2 * value}`,
  makeAndMore: (one, other, more) => `${one} e ${other} dão ${one + other}, e mais ${more}.`,
  frames: {
    lookForTen: 'Procure o 10',
    howManyFill: 'Quantos faltam para completar 10?',
    lookPastTen: 'Olhe para além do 10',
    howManyPast: 'E quantos depois do 10?',
    fillTheTen: (gap) => `${formFor(gap, 'Falta', 'Faltam')} ${gap} para completar 10.`,
    toTenAndOn: (gap, more) =>
      `${gap} para chegar a 10, e mais ${more} para chegar a ${10 + more}.`,
    moveCounter: 'Mover uma ficha',
    nowItIs: (one, other) => `Agora são ${one} e ${other}.`,
    fullAndMore: (more) => `Uma moldura cheia com 10, e mais ${more}.`,
    partners: (one, other) => `${one} e ${other} são amigos do 10.`,
    fillRow: (one, other) => `${one} e ${other} enchem uma fila de 5.`,
    andMore: (value, more) => `${value}, e mais ${more}.`,
    rowAndMore: (more) => `Uma fila de 5, e mais ${more}.`,
    needs: (value, more) => `O ${value} precisa de mais ${more} para chegar a ${value + more}.`,
  },
  rows: {
    double: (value) => `O dobro de ${value}.`,
    whichDouble: 'Que dobro consegue ver?',
    showDouble: 'Mostrar o dobro',
    howManyOver: 'Quantos sobram?',
    doubleAndMore: (value, more) => `O dobro de ${value}, e mais ${more}.`,
    needs: (value, more) =>
      `O ${value} precisa de mais ${more} para ficar igual ao ${value + more}.`,
  },
  line: {
    whereStart: 'Onde vamos começar?',
    showStart: 'Mostrar o início',
    startAt: (start) => `Comece no ${start}`,
    whereLand: 'Onde vamos parar?',
    howManyHops: (target) => `Quantos saltos até ${target}?`,
    stay: (start) => `Comece no ${start} e fique aí.`,
    oneMore: (start) => `1 a mais que ${start}.`,
    countOn: (start, more) => `Comece no ${start} e conte mais ${more}.`,
  },
  parts: {
    bothEmpty: 'As duas partes estão vazias, por isso o todo é 0.',
    oneEmpty: (whole) => `Uma parte está vazia, por isso o todo ainda é ${whole}.`,
    oneEmptyHint: 'Uma parte está vazia.',
    whole: (one, other) => `As partes são ${one} e ${other}. O todo é ${one + other}.`,
    otherPart: (known, other) =>
      `O todo é ${known + other}. Uma parte é ${known}, por isso a outra é ${other}.`,
  },
  threeDice: {
    whichTwo: 'Que par vai somar primeiro?',
    showPair: 'Mostrar o par',
    nowAdd: (third) => `Agora some o ${third}.`,
    doubleAndMore: (value, more) => `O dobro de ${value} é ${2 * value}, e mais ${more}.`,
  },
  acceptsFacts: (most) => `uma lista de até ${most} somas de dois números de 0 a 10, como 8.5,7.6`,
};

export default words;
