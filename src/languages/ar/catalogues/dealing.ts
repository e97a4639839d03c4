const words: Catalogues['dealing'] = {
  ready: 'مستعدون؟',
};

export default words;
