const words: Catalogues['simulator'] = {
  accepts: {
    need: 'um número do relógio, ou clock',
    needUpTo: (highest) => `um número inteiro de 1 a ${highest}, ou clock`,
  },
};

export default words;
