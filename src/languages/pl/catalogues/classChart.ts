const words: Catalogues['classChart'] = {
  ourTotals: 'Nasze sumy',
  ourWaits: (need) => `Ile czekamy na ${need}`,
  ourClass: 'Nasza klasa',
  noResults: 'Nie wpisano jeszcze wyników',
  reveal: 'Pokaż przewidywania',
  enterResults: 'Wpisz wyniki',
  enterFirst: 'Wpisz pierwsze wyniki',
  showChart: 'Pokaż wykres',
  inEnglish: 'To narzędzie dla nauczyciela jest po angielsku.',
};

export default words;
