import { formFor } from '../grammar';

/** "a la 1:05", "a las 9:05". */
const at = (time: string): string => `a ${formFor(Number.parseInt(time), 'la')} ${time}`;

const words: Catalogues['saves'] = {
  today: (time) => `hoy ${at(time)}`,
  yesterday: (time) => `ayer ${at(time)}`,
};

export default words;
