const words: Catalogues['classChart'] = {
  ourTotals: 'Nos totaux',
  ourWaits: (need) => `Nos attentes du ${need}`,
  ourClass: 'Notre classe',
  noResults: 'Aucun résultat pour l’instant',
  reveal: 'Voir la théorie',
  enterResults: 'Saisir les résultats',
  enterFirst: 'Saisir les premiers résultats',
  inEnglish: 'Cet outil pour l’enseignant est en anglais.',
  showChart: 'Voir le graphique',
};

export default words;
