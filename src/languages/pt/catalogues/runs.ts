import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { describeKit, describeRules } from '@lib/text';
import { countOf, throwCount } from '../grammar';

const words: Catalogues['runs'] = {
  howLongAGame: 'Quanto dura um jogo inteiro?',
  howLongUntil: (need) => `Quanto demora a sair o ${need}?`,
  whereDidTheyGo: 'Para onde foram os lançamentos?',
  isItDue: 'O número está para sair?',
  waits: (need, kit) => `Esperas pelo ${need}${kit ? `, com ${describeKit(kit)}` : ''}`,
  soloGames: (rules) => `Jogos individuais. ${describeRules(rules)}`,
  context: (name, runs) => `${name}. ${countOf(runs, 'simulação', 'simulações')}`,
  whatShape: 'Que forma terão as barras? Onde ficará a mais alta?',
  expect: (mean, median) =>
    `A linha é o esperado: média de ${throwCount(mean)}, e metade acaba em ${formatNumber(median)} ou menos.`,
  firstRun: (throws) => `A primeira simulação levou ${throwCount(throws)}. E a próxima?`,
  averages: (mean, median) =>
    `A média foi de ${throwCount(mean)}, e metade acabou em ${formatShort(median)} ou menos.`,
  lastBar: (runs, throws) =>
    `A última barra tem ${countOf(runs, 'simulação', 'simulações')} com mais de ${formatNumber(throws)}.`,
  exactMean: (mean) => `A média exata é de ${throwCount(mean)}.`,
  whichTakesMost: 'Que número vai levar mais lançamentos?',
  tookMost: (need, comingDown, throws, share) =>
    `O ${need}${comingDown ? ' da volta' : ''} foi o que levou mais: ${throwCount(throws)} por jogo, ou ${formatPercent(share, 0)} de todos.`,
  watchOne: 'Ver uma',
  skip: 'Ir para o fim',
  runTo: (runs) => `Simular até ${formatNumber(runs)}`,
  showExpected: 'Mostrar o esperado',
  watchAnother: 'Ver outra',
  startAgain: 'Recomeçar',
  watched: {
    clock: 'Esta simulação',
    howMany: 'Quantos lançamentos?',
    beatTheMean: 'Vai ficar abaixo da média?',
    guess: 'Dê um palpite.',
    guessFor: (need) => `Dê um palpite para o ${need}.`,
    throwNumber: (number) => `Lançamento ${formatNumber(number)}`,
    onItGoes: 'E continua…',
    stillNo: (need) => `Ainda nada do ${need}…`,
    finished: (throws) => [throwCount(throws), 'para terminar'],
    made: (throws, need) => [throwCount(throws), `para sair o ${need}`],
  },
  chart: {
    simulated: 'Simulado',
    missesSoFar: 'Falhas até agora',
    nextThrowHit: 'Acerto no lançamento seguinte',
    spent: (rules) => `Lançamentos gastos em cada número. ${describeRules(rules)}`,
    numberNeeded: 'Número procurado',
    meanThrows: 'Média de lançamentos',
  },
};

export default words;
