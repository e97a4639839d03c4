const words: Catalogues['numbers'] = {
  under: (percent) => `menos del ${percent}`,
  over: (percent) => `más del ${percent}`,
};

export default words;
