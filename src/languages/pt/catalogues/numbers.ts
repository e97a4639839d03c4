const words: Catalogues['numbers'] = {
  under: (percent) => `menos de ${percent}`,
  over: (percent) => `mais de ${percent}`,
};

export default words;
