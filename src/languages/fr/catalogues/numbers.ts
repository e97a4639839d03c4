const words: Catalogues['numbers'] = {
  under: (percent) => `moins de ${percent}`,
  over: (percent) => `plus de ${percent}`,
};

export default words;
