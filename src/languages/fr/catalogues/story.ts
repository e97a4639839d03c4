const words: Catalogues['story'] = {
  name: 'Petits problèmes',
  begin: 'Raconter',
  menus: {
    unknown: {
      label: 'Demander',
      names: {
        total: 'Le total',
        second: 'La deuxième partie',
        first: 'La première partie',
        mixed: 'À tour de rôle',
      },
    },
    cast: {
      label: 'Animaux',
      names: { mixed: 'À tour de rôle', ducks: 'Canards', rabbits: 'Lapins', fish: 'Poissons' },
    },
    story: {
      label: 'Histoire',
      names: {
        change: 'D’abord, ensuite, maintenant',
        together: 'Deux parties réunies',
        mixed: 'Les deux sortes',
      },
    },
  },
  retell: 'Raconte l’histoire à ton camarade.',
  whichIsWhich: 'Cherche-t-on une partie, ou le tout ?',
  asSentence: 'Que représente chaque nombre ?',
  makes: (first, second) => `${first} et ${second}, ça fait ${first + second}.`,
  forward: {
    tell: 'Continuer',
    ask: 'Poser la question',
    parts: 'Voir les parties',
    sentence: 'Écrire',
    answer: 'Voir la réponse',
    next: 'Histoire suivante',
  },
};

export default words;
