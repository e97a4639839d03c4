const words: Catalogues['families'] = {
  name: 'Familles de calculs',
  menus: {
    total: {
      label: 'Écrire le total',
      names: { mixed: 'Parfois au début', last: 'Toujours à la fin', first: 'Toujours au début' },
    },
  },
  askWhole: 'Combien vaut le tout ?',
  parts: (first, second) => `Les parties sont ${first} et ${second}.`,
  whole: (whole) => `Le tout, c’est ${whole}`,
  sayOne: 'Peux-tu dire une addition ?',
  sayOneTurned: 'Peux-tu dire une addition en commençant par le tout ?',
  adds: (one, other) => `${one} plus ${other} égale ${one + other}`,
  addsTurned: (one, other) => `${one + other} égale ${one} plus ${other}`,
  swap: 'Maintenant, échange les parties.',
  sameSwapped: 'C’est un double : échanger les parties ne change rien.',
  sameWhole: 'Le tout reste le même.',
  askLeft: (whole, gone) => `Combien font ${whole} moins ${gone} ?`,
  whichPart: 'Enlève une partie. Laquelle reste ?',
  leaves: (whole, gone) => `${whole} moins ${gone} égale ${whole - gone}`,
  otherPart: 'Il reste l’autre partie.',
  family: 'Un schéma donne quatre égalités.',
  familyOfDouble: 'Un double ne donne que deux égalités.',
  forward: {
    whole: 'Voir le tout',
    write: 'Écrire',
    takeAway: 'Enlever une partie',
    answer: 'Voir la réponse',
  },
};

export default words;
