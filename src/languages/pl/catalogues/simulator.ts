const words: Catalogues['simulator'] = {
  accepts: {
    need: 'liczba z zegara albo clock',
    needUpTo: (highest) => `liczba całkowita od 1 do ${highest} albo clock`,
  },
};

export default words;
