const words: Catalogues['saves'] = {
  today: (time) => `اليوم الساعة ${time}`,
  yesterday: (time) => `أمس الساعة ${time}`,
};

export default words;
