const words: Catalogues['saves'] = {
  today: (time) => `aujourd’hui à ${time}`,
  yesterday: (time) => `hier à ${time}`,
};

export default words;
