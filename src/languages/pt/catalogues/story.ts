const words: Catalogues['story'] = {
  name: 'Histórias com números',
  begin: 'Contar uma história',
  menus: {
    unknown: {
      label: 'Perguntar',
      names: {
        total: 'O total',
        second: 'A segunda parte',
        first: 'A primeira parte',
        mixed: 'Alternar',
      },
    },
    cast: {
      label: 'Sobre',
      names: { mixed: 'Alternar', ducks: 'Patos', rabbits: 'Coelhos', fish: 'Peixes' },
    },
    story: {
      label: 'História',
      names: {
        change: 'Primeiro, depois, agora',
        together: 'Duas partes juntas',
        mixed: 'Os dois tipos',
      },
    },
  },
  retell: 'Conte a história ao seu colega.',
  whichIsWhich: 'Procuramos uma parte ou o todo?',
  asSentence: 'O que representa cada número?',
  makes: (first, second) => `${first} e ${second} dão ${first + second}.`,
  forward: {
    tell: 'Continuar',
    ask: 'Fazer a pergunta',
    parts: 'Mostrar as partes',
    sentence: 'Escrever',
    answer: 'Ver a resposta',
    next: 'Próxima história',
  },
};

export default words;
