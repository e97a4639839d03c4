const words: Catalogues['minute'] = {
  you: 'Toi',
  place: (number, throws) => `Lancer ${number} sur ${throws}`,
  ask: (need) => `Tu cherches le ${need}. Ça compte ?`,
  answers: 'Ta réponse',
  yes: 'Oui',
  no: 'Non',
  right: 'C’est ça.',
  wrong: 'Pas tout à fait.',
  next: 'Lancer suivant',
  again: 'Recommencer',
  play: 'Faire une partie',
  throws: {
    die: {
      before: 'Va de 1 à 12, dans l’ordre.',
      rule: 'Ton nombre est sur un dé : c’est réussi. Barre-le.',
    },
    miss: {
      before: 'C’est de nouveau ton tour.',
      rule: 'Pas de 2 : c’est raté. Il ne se passe rien, et tu ne peux pas garder le 3 pour plus tard.',
    },
    total: {
      before: 'Quelques tours plus tard…',
      rule: 'Aucun dé ne montre 5, mais 2 et 3, ça fait 5. Le total compte aussi.',
    },
    seven: {
      before: 'Te voilà à la moitié, et aucun dé ne va jusqu’à 7.',
      rule: 'Raté : 9, c’est trop. À partir de 7, seul le total exact compte.',
    },
    twelve: {
      before: 'Plus qu’un nombre.',
      rule: 'Seul un double six fait 12. Le premier qui le barre a gagné !',
    },
  },
};

export default words;
