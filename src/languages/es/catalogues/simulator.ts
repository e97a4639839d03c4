const words: Catalogues['simulator'] = {
  accepts: {
    need: 'un número del reloj, o la palabra clock',
    needUpTo: (highest) => `un número entero del 1 al ${highest}, o la palabra clock`,
  },
};

export default words;
