const words: Catalogues['dealing'] = {
  ready: '¿Empezamos?',
};

export default words;
