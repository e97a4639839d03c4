const words: Catalogues['numbers'] = {
  under: (percent) => `أقل من ${percent}`,
  over: (percent) => `أكثر من ${percent}`,
};

export default words;
