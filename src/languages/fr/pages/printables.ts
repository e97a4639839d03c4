const words: Pages['printables'] = {
  title: 'À imprimer',
  description:
    'Fiches Round the Clock gratuites : règles, feuille de score, horloges, grilles de dés, relevés, fiche famille et additions avec corrigés.',
  lead: 'Chaque fiche tient sur une page, A4 ou Lettre, et reste claire en noir et blanc. Copiez-en autant que vous voulez.',
  playing: 'Pour jouer',
  worksheets: 'Fiches d’additions',
  findingOut: 'Pour chercher',
  level1: { name: 'Niveau 1', summary: 'Compter les points, avec des totaux jusqu’à 6.' },
  level2: { name: 'Niveau 2', summary: 'Surcomptage, doubles et presque-doubles.' },
  level3: { name: 'Niveau 3', summary: 'Faire 10, et nombres manquants.' },
  within20: {
    name: 'Additions jusqu’à 20',
    summary: 'Une famille d’additions, ou votre propre liste.',
  },
  stories: {
    name: 'Petits problèmes',
    summary: 'D’abord, ensuite, maintenant : des problèmes en images.',
  },
  families: {
    name: 'Familles de calculs',
    summary: 'Un schéma parties-tout, et ses quatre égalités.',
  },
  three: { name: 'Trois dés', summary: 'Trouver 10 ou un double, puis ajouter le troisième.' },
  choosingSheet: 'Le choix du niveau ou de la fiche',
  choosingLanguage: 'Le choix de la langue ou des additions',
};

export default words;
