const words: Catalogues['dealing'] = {
  ready: 'Prontos?',
};

export default words;
