import { listOf } from '@lib/language';
import { capitalise, countOf, nMinutes, nNumbers, nRounds } from '../grammar';

const GAMES = { clock: 'Round the Clock', centennial: 'Centennial' };
const TURNS = { single: 'Jeden rzut', rollOn: 'Aż do pudła', three: 'Trzy rzuty' };
const STEPS = { single: 'jedna liczba na rzut', doubleStep: 'podwójny krok', run: 'serie' };
const VERDICTS = {
  miss: 'pudło',
  single: 'trafienie kostką',
  total: 'trafienie sumą',
  adding: 'trafienie przez dodanie',
  doubleStep: 'trafienie, podwójny krok',
};

const howMany = (dice: number): string => ['jedna', 'dwie', 'trzy'][dice - 1]!;
const someDice = (dice: number): string => `${howMany(dice)} ${dice === 1 ? 'kostka' : 'kostki'}`;
const joined = (joiner: string, ...parts: unknown[]): string => parts.filter(Boolean).join(joiner);
const notShown = (need: number): string => `Na żadnej kostce nie ma liczby ${need}`;

const words: Catalogues['text'] = {
  rules: {
    games: GAMES,
    turnNames: TURNS,
    turnRules: {
      single: 'Kolejka to jeden rzut.',
      rollOn: 'Trafienie daje kolejny rzut.',
      three: 'Kolejka to trzy rzuty.',
    },
    steps: STEPS,
    stepTitles: { single: 'Jedna liczba na rzut', doubleStep: 'Podwójny krok', run: 'Serie' },
    otherGame: (dice, back, run) => joined(', ', dice, back && 'tam i z powrotem', run && 'serie'),
    summary: ({ game, dice, course, step, turn, rounds }) =>
      capitalise(
        joined(
          ', ',
          dice,
          joined(
            ' ',
            game && GAMES[game],
            course && `do ${course.goal}`,
            course?.back && 'i z powrotem',
          ),
          step && STEPS[step],
          turn && TURNS[turn].toLowerCase(),
          rounds && nRounds(rounds),
        ),
      ),
  },
  dice: {
    names: ['Niebieska kostka', 'Żółta kostka', 'Różowa kostka'],
    kinds: {
      sides4: '4 ścianki',
      sides6: '6 ścianek',
      sides8: '8 ścianek',
      sides10: '10 ścianek',
      sides12: '12 ścianek',
      digits: 'Od 0 do 9',
      loaded: 'Oszukana na 6',
    },
    any: someDice,
    ordinary: (dice) => `${howMany(dice)} ${dice === 1 ? 'zwykła kostka' : 'zwykłe kostki'}`,
    sided: (dice, sides) => `${someDice(dice)} ${sides}-${dice === 1 ? 'ścienna' : 'ścienne'}`,
    numbered: (dice, first, last) => `${someDice(dice)} z liczbami od ${first} do ${last}`,
    marked: (dice, faces) => `${someDice(dice)} z liczbami ${faces.join(', ')}`,
    notAFace: (typed, { min, max }) =>
      `„${typed}” nie jest liczbą całkowitą od ${min} do ${max}. Oddziel ścianki spacjami.`,
    wrongFaceCount: (faces, { min, max }) =>
      `Kostka musi mieć od ${min} do ${max} ścianek, a nie ${faces}.`,
  },
  throws: {
    onADie: (number) => `${number} na kostce`,
    label: (dice, verdict, run) =>
      `${listOf(dice)}: ${VERDICTS[verdict]}${run ? `, seria: ${nNumbers(run)}` : ''}`,
    hit: 'Trafienie.',
    miss: 'Pudło.',
    crossedOff: (numbers) => `Skreślono ${listOf(numbers)}`,
    missed: (need) => `Nie wypadło ${need}`,
  },
  whyMissed: {
    onlyDie: (need, face) => `Kostka pokazuje ${face}, a nie ${need}.`,
    neitherDie: (need) => `${notShown(need)}.`,
    neitherDieNorTotal: (need, total) => `${notShown(need)}, a suma to ${total}.`,
    wrongTotal: (need, total) => `Suma to ${total}, a nie ${need}.`,
    noDie: (need) => `${notShown(need)}.`,
    noDieNorSum: (need, total) =>
      `${notShown(need)}, żadna para jej nie daje, a wszystkie trzy dają ${total}.`,
    noSum: (need, total) =>
      `Żadna para nie daje liczby ${need}, a wszystkie trzy kostki dają ${total}.`,
  },
  whyHit: {
    onlyDie: (need) => `Kostka pokazuje ${need}.`,
    oneDie: (need) => `Jedna kostka pokazuje ${need}.`,
    bothDice: (need) => `Obie kostki pokazują ${need}, ale liczy się to raz.`,
    twoOfThree: (need) => `Dwie kostki pokazują ${need}, ale liczy się to raz.`,
    allThree: (need) => `Wszystkie trzy kostki pokazują ${need}, ale liczy się to raz.`,
    addUp: (need, faces) => `${listOf(faces)} to razem ${need}.`,
    totalInstead: (need) => `${notShown(need)}, ale daje ją suma.`,
    total: (need) => `Suma to ${need}.`,
    doubleStep: (need, next) => `Jedna kostka pokazuje ${need}, a druga ${next}: podwójny krok.`,
    run: (further) => `Te same kostki dają jeszcze ${listOf(further)}.`,
  },
  whyNotNext: {
    onADie: (next) => `Liczba ${next} musi poczekać: jedna liczba na rzut.`,
    usedUp: (need, next) =>
      `Kostka z liczbą ${need} jest już użyta, więc nie pomoże ułożyć liczby ${next}.`,
    total: (next) => `Suma to ${next}, ale musi poczekać: jedna liczba na rzut.`,
    adding: (next) => `Kostki dają też ${next}, ale to musi poczekać: jedna liczba na rzut.`,
  },
  minutes: (minutes) => nMinutes(minutes),
  veryLong: (minutes, secondsAThrow) =>
    `To bardzo długa gra: mniej więcej ${nMinutes(minutes)} dla jednej osoby, przy ${countOf(secondsAThrow, 'sekundzie', 'sekundach', 'sekundach', 'sekundy')} na rzut. Skróci ją bliższa meta albo limit rund.`,
};

export default words;
