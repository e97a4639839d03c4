import { formatNumber, formatPercent } from '@lib/language';
import { countOf, formFor, theNumbers, throwCount, timeCount } from '../grammar';

type Often = Parameters<Catalogues['statistics']['luck']['strays']>[0];

const BOUNDS = {
  underOneIn1000: 'menos de uma vez em 1000',
  oneIn100OrLess: 'cerca de uma vez em 100, ou menos',
  atLeast10In100: 'pelo menos 10 vezes em 100',
};
const BY_LUCK = {
  ordinary: 'Pode ser acaso',
  unusual: 'Talvez seja mais do que acaso',
  suspicious: 'É mais do que acaso',
};
const EVIDENCE = {
  ordinary: 'não deram indícios reais',
  unusual: 'deram alguns indícios',
  suspicious: 'deram indícios muito fortes',
};

const times = (often: Often): string =>
  typeof often === 'number' ? `cerca de ${timeCount(often)} em 100` : BOUNDS[often];
const cameUp = (commonest: readonly number[], most: number): string =>
  `${theNumbers(commonest)} ${formFor(commonest.length, 'saiu', 'saíram')} mais: ${timeCount(most)}${commonest.length > 1 ? ' cada' : ''}`;
const missed = (runs: number, misses: number): string =>
  misses > 0
    ? `${formFor(runs, 'falhou', 'falharam')} ${timeCount(misses)}`
    : formFor(runs, 'começou', 'começaram');

const words: Catalogues['statistics'] = {
  noThrows: 'Ainda sem lançamentos. Que total vai sair mais?',
  commonest: (throws, commonest, most) => `Em ${throwCount(throws)}, ${cameUp(commonest, most)}.`,
  ourCommonest: (throws, commonest, most) =>
    `Em ${throwCount(throws)} da turma, ${cameUp(commonest, most)}.`,
  longest: (throws, runs, low, high) =>
    `A mais longa levou ${throwCount(throws)}. Nove vezes em dez, a mais longa de ${formatNumber(runs)} leva de ${formatNumber(low)} a ${formatNumber(high)}.`,
  luck: {
    tooFewThrows: 'Há poucos lançamentos para saber se é só acaso.',
    tooFewWaits: 'Há poucas esperas para saber se é só acaso. Continue a lançar.',
    ordinary: 'A diferença é simples acaso.',
    unusual: 'É pouco comum, mas acontece.',
    suspicious: 'É difícil explicar isto pelo acaso.',
    strays: (often) => `Dados equilibrados dão um desvio assim, ou maior, ${times(often)}.`,
    spread: (often) => `Dados equilibrados distribuem assim as esperas ${times(often)}.`,
    mean: (often) => `Dados equilibrados dão uma média tão afastada, ou mais, ${times(often)}.`,
    checkForSlip: 'Se os valores foram digitados, veja se há algum engano.',
  },
  wins: {
    tooFew: 'São poucos jogos para saber.',
    level: 'A diferença não podia ser menor.',
    judged: (luck, often) =>
      `${BY_LUCK[luck]}: jogadores iguais têm uma diferença assim ${times(often)}.`,
  },
  die: {
    tooFew: (throws) => `Com ${throwCount(throws)}, havia poucos indícios para decidir.`,
    judged: (throws, luck, often) =>
      `${throwCount(throws)} ${EVIDENCE[luck]} de dado viciado: um dado equilibrado fica tão desigual ${times(often)}.`,
    hidden: 'Com mais lançamentos, daria para ver.',
    fluke: 'Esta foi uma dessas vezes.',
  },
  due: {
    noneWaiting: (misses) => `Ainda nenhuma simulação ${missed(1, misses)}.`,
    nextThrow: (runs, misses, hits) =>
      `${countOf(runs, 'simulação', 'simulações')} ${missed(runs, misses)}. O lançamento seguinte acertou em ${formatNumber(hits)}, ou ${formatPercent(hits / runs)}.`,
    tooFew: 'São poucas para saber.',
    addRunsOrFewerMisses: 'Faça mais simulações, ou tente com menos falhas.',
    fewerMisses: 'Tente com menos falhas.',
    ask: 'O que acha: o número está para sair?',
    notDue:
      'É a probabilidade de qualquer lançamento, com a variação normal do acaso. O número não “está para sair”.',
    gap: 'É uma diferença pouco comum, que o acaso cria de vez em quando.',
    addRuns: 'Faça mais simulações e veja como diminui.',
    otherMisses: 'Tente outro número de falhas.',
  },
};

export default words;
