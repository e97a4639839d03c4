const words: Catalogues['families'] = {
  name: 'Famílias de operações',
  menus: {
    total: {
      label: 'Escrever o total',
      names: { mixed: 'Às vezes no início', last: 'Sempre no fim', first: 'Sempre no início' },
    },
  },
  askWhole: 'Qual é o todo?',
  parts: (first, second) => `As partes são ${first} e ${second}.`,
  whole: (whole) => `O todo é ${whole}`,
  sayOne: 'Consegue dizer uma soma?',
  sayOneTurned: 'Consegue dizer uma soma que comece pelo todo?',
  adds: (one, other) => `${one} mais ${other} é igual a ${one + other}`,
  addsTurned: (one, other) => `${one + other} é igual a ${one} mais ${other}`,
  swap: 'Agora troque as partes.',
  sameSwapped: 'É um dobro: trocar as partes não muda nada.',
  sameWhole: 'O todo continua igual.',
  askLeft: (whole, gone) => `Quanto é ${whole} menos ${gone}?`,
  whichPart: 'Tire uma parte. Que parte fica?',
  leaves: (whole, gone) => `${whole} menos ${gone} é igual a ${whole - gone}`,
  otherPart: 'Fica a outra parte.',
  family: 'Um desenho dá quatro operações.',
  familyOfDouble: 'Um dobro só dá duas operações.',
  forward: {
    whole: 'Mostrar o todo',
    write: 'Escrever',
    takeAway: 'Tirar uma parte',
    answer: 'Ver a resposta',
  },
};

export default words;
