const words: Catalogues['simulator'] = {
  accepts: {
    need: 'un nombre de l’horloge, ou « clock »',
    needUpTo: (highest) => `un nombre entier de 1 à ${highest}, ou « clock »`,
  },
};

export default words;
