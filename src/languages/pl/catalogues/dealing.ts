const words: Catalogues['dealing'] = { ready: 'Zaczynamy?' };

export default words;
