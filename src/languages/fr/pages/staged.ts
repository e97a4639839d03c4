const words: Pages['staged'] = {
  classroom: {
    title: 'Mode classe',
    heading: 'Round the Clock en classe',
    description:
      'Enseignez l’addition avec deux dés, au projecteur ou au TNI : course en équipes, boîtes de 10, ligne numérique et toutes les façons de faire un total.',
    name: 'Le mode classe',
  },
  lesson: {
    title: 'Lancer une leçon',
    heading: 'Une leçon au projecteur',
    description:
      'Menez une leçon de maths entière au projecteur avec un seul bouton, du titre à la question bilan, avec vos notes dans une seconde fenêtre.',
    name: 'La leçon',
    withoutScripts: 'Chaque déroulé peut se lire et s’imprimer sans lui.',
  },
};

export default words;
