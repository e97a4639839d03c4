const words: Catalogues['classChart'] = {
  ourTotals: 'Nuestros totales',
  ourWaits: (need) => `Nuestras esperas del ${need}`,
  ourClass: 'Nuestra clase',
  noResults: 'Todavía no hay resultados',
  reveal: 'Mostrar lo esperado',
  enterResults: 'Anotar resultados',
  enterFirst: 'Anotar los primeros resultados',
  inEnglish: 'Esta herramienta para docentes está en inglés.',
  showChart: 'Mostrar el gráfico',
};

export default words;
