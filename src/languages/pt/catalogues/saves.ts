/** "à 1:05", "às 9:05". */
const at = (time: string): string => `${Number.parseInt(time) === 1 ? 'à' : 'às'} ${time}`;

const words: Catalogues['saves'] = {
  today: (time) => `hoje ${at(time)}`,
  yesterday: (time) => `ontem ${at(time)}`,
};

export default words;
