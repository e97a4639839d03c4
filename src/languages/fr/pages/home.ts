const words: Pages['home'] = {
  title: 'Round the Clock : la course de 1 à 12 avec deux dés',
  heading: 'De 1 à 12, dans l’ordre. Gare au 12.',
  description:
    'Joue à Round the Clock, la course de 1 à 12 avec deux dés. Règles claires, probabilités exactes, les 36 lancers et des leçons sur l’addition.',
  lead: 'Deux dés, un lancer par tour : le premier à finir l’horloge gagne. Jusqu’à 6, un dé ou le total compte ; ensuite, seul le total.',
  game: 'Le jeu',
  rules: { title: 'Apprends les règles', note: 'Huit étapes, et tous les cas particuliers.' },
  explore: { title: 'Découvre les 36 lancers', note: 'Pourquoi le 6 est facile, et pas le 12.' },
  teach: { title: 'Pour la classe', note: 'Des leçons entières à projeter.' },
  practise: 'Ou entraîne-toi aux additions',
};

export default words;
