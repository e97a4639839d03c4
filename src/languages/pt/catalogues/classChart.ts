const words: Catalogues['classChart'] = {
  ourTotals: 'Os nossos totais',
  ourWaits: (need) => `As nossas esperas pelo ${need}`,
  ourClass: 'A nossa turma',
  noResults: 'Ainda não há resultados',
  reveal: 'Mostrar o esperado',
  enterResults: 'Inserir resultados',
  enterFirst: 'Inserir os primeiros resultados',
  inEnglish: 'Esta ferramenta para professores está em inglês.',
  showChart: 'Mostrar o gráfico',
};

export default words;
