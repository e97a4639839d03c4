const words: Catalogues['saves'] = {
  today: (time) => `dziś o ${time}`,
  yesterday: (time) => `wczoraj o ${time}`,
};

export default words;
