const words: Catalogues['dealing'] = {
  ready: 'Prêts ?',
};

export default words;
