const words: Catalogues['numbers'] = {
  under: (percent) => `poniżej ${percent}`,
  over: (percent) => `ponad ${percent}`,
};

export default words;
