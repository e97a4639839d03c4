import { countOf, nThrows } from '../grammar';

const words: Catalogues['gameLink'] = {
  accepts: {
    kit: ({ dice, sides, face }) =>
      `najwyżej ${countOf(dice.max, 'kostka', 'kostki', 'kostek')}, każda mająca od ${sides.min} do ${sides.max} ścianek z liczbami od ${face.min} do ${face.max}, na przykład 6,6,6 lub 0-9,0-9 lub 1.2.2.3,6`,
    playableKit: (goal, impossible) =>
      `kostki, które dają każdą liczbę do ${goal}, a te nie dadzą liczby ${impossible}`,
    goal: (lowest, highest) =>
      `od ${lowest} do ${highest}, bo te kostki nie dadzą liczby ${highest + 1}`,
    doubleStep: 'tylko z dwiema kostkami, bez serii i bez drogi powrotnej',
    throws: (most) =>
      `najwyżej ${nThrows(most)}, po jednej cyfrze na kostkę (12,34,66) lub z kropkami (10.7)`,
    throwsOf: (dice, stray) => `rzuty pasujące do kostek (${dice}), a nie ${stray}`,
  },
  clockStops: (highest) =>
    `Zegar kończy się na ${highest}, bo te kostki nie dadzą liczby ${highest + 1}.`,
};

export default words;
