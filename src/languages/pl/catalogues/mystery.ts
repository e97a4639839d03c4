import { formatNumber } from '@lib/language';
import { nThrows } from '../grammar';

const words: Catalogues['mystery'] = {
  theDie: 'Tajemnicza kostka',
  fairOrLoaded: 'Uczciwa czy oszukana?',
  throwToFindOut:
    'Czy ta kostka jest uczciwa, czy któraś ścianka ma większą szansę? Rzućmy i sprawdźmy.',
  isThatLuck: 'Czy to przypadek?',
  timeToVote: 'Głosujemy. Kto uważa, że uczciwa? A kto, że oszukana? Czy na pewno?',
  isFair: 'Kostka jest uczciwa',
  isLoaded: (face, times) =>
    `Oszukana: ${face} wypada ${times === 2 ? 'dwa' : 'trzy'} razy częściej`,
  votedRight: 'Macie rację.',
  votedWrong: { fair: 'Wasz głos: uczciwa.', loaded: 'Wasz głos: oszukana.' },
  classVote: 'Głos klasy',
  votes: { fair: 'Uczciwa', loaded: 'Oszukana' },
  throws: (throws) => nThrows(throws),
  throwTo: (throws) => `Rzucaj do ${formatNumber(throws)}`,
  vote: 'Głosujemy',
  showTruth: 'Pokaż prawdę',
  more: (throws) => `Jeszcze ${formatNumber(throws)}`,
  voteNow: 'Głosujmy teraz',
  newDie: 'Nowa kostka',
  chart: { face: 'Ścianka', thrown: 'Wypadło' },
};

export default words;
