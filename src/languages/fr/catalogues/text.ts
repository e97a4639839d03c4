import { listOf } from '@lib/language';
import { capitalise, countOf, formFor } from '../grammar';

const GAMES = { clock: 'Round the Clock', centennial: 'Centennial' };
const TURNS = { single: 'Un lancer', rollOn: 'Relance si réussi', three: 'Trois lancers' };
const STEPS = { single: 'un seul nombre par lancer', doubleStep: 'coup double', run: 'suites' };
const VERDICTS = {
  miss: 'raté',
  single: 'réussi, avec un dé',
  total: 'réussi, avec le total',
  adding: 'réussi, en additionnant',
  doubleStep: 'réussi, coup double',
};

const some = (dice: number): string => ['un dé', 'deux dés', 'trois dés'][dice - 1]!;
const joined = (joiner: string, ...parts: unknown[]): string => parts.filter(Boolean).join(joiner);

const words: Catalogues['text'] = {
  rules: {
    games: GAMES,
    turnNames: TURNS,
    turnRules: {
      single: 'Un tour, c’est un lancer.',
      rollOn: 'Un lancer réussi permet de relancer.',
      three: 'Un tour, c’est trois lancers.',
    },
    steps: STEPS,
    stepTitles: { single: 'Un seul nombre par lancer', doubleStep: 'Coup double', run: 'Suites' },
    otherGame: (dice, back, run) => joined(', ', dice, back && 'aller et retour', run && 'suites'),
    summary: ({ game, dice, course, step, turn, rounds }) =>
      capitalise(
        joined(
          ', ',
          dice,
          joined(
            ' ',
            game && GAMES[game],
            course && `jusqu’à ${course.goal}`,
            course?.back && 'et retour',
          ),
          step && STEPS[step],
          turn && TURNS[turn].toLowerCase(),
          rounds && countOf(rounds, 'manche'),
        ),
      ),
  },
  dice: {
    names: ['Dé bleu', 'Dé orange', 'Dé rose'],
    kinds: {
      sides4: '4 faces',
      sides6: '6 faces',
      sides8: '8 faces',
      sides10: '10 faces',
      sides12: '12 faces',
      digits: '0 à 9',
      loaded: 'Truqué sur le 6',
    },
    any: some,
    ordinary: (dice) => `${some(dice)} ${formFor(dice, 'ordinaire')}`,
    sided: (dice, sides) => `${some(dice)} à ${sides} faces`,
    numbered: (dice, first, last) =>
      `${some(dice)} ${formFor(dice, 'numéroté')} de ${first} à ${last}`,
    marked: (dice, faces) => `${some(dice)} ${formFor(dice, 'marqué')} ${faces.join(', ')}`,
    notAFace: (typed, { min, max }) =>
      `« ${typed} » n’est pas un nombre entier de ${min} à ${max}. Séparez les faces par des espaces.`,
    wrongFaceCount: (faces, { min, max }) =>
      `Un dé doit avoir de ${min} à ${max} faces, et non ${faces}.`,
  },
  throws: {
    onADie: (number) => `${number} sur un dé`,
    label: (dice, verdict, run) =>
      `${listOf(dice)} : ${VERDICTS[verdict]}${run ? `, une suite de ${run}` : ''}`,
    hit: 'Réussi.',
    miss: 'Raté.',
    crossedOff: (numbers) => `${formFor(numbers.length, 'Barré')} : ${listOf(numbers)}`,
    missed: (need) => `Pas de ${need}`,
  },
  whyMissed: {
    onlyDie: (need, face) => `Le dé montre un ${face}, pas un ${need}.`,
    neitherDie: (need) => `Aucun dé ne montre un ${need}.`,
    neitherDieNorTotal: (need, total) => `Aucun dé ne montre un ${need}, et le total est ${total}.`,
    wrongTotal: (need, total) => `Le total est ${total}, pas ${need}.`,
    noDie: (need) => `Aucun dé ne montre un ${need}.`,
    noDieNorSum: (need, total) =>
      `Aucun dé ni aucune paire de dés ne fait ${need}, et les trois font ${total}.`,
    noSum: (need, total) => `Aucune paire de dés ne fait ${need}, et les trois font ${total}.`,
  },
  whyHit: {
    onlyDie: (need) => `Le dé montre un ${need}.`,
    oneDie: (need) => `Un dé montre un ${need}.`,
    bothDice: (need) => `Les deux dés montrent un ${need} : il compte une fois.`,
    twoOfThree: (need) => `Deux dés montrent un ${need} : il compte une fois.`,
    allThree: (need) => `Les trois dés montrent un ${need} : il compte une fois.`,
    addUp: (need, faces) => `${listOf(faces)}, ça fait ${need}.`,
    totalInstead: (need) => `Aucun dé ne montre un ${need}, mais c’est le total.`,
    total: (need) => `Le total est ${need}.`,
    doubleStep: (need, next) => `Un dé montre un ${need}, et l’autre, un ${next} : coup double.`,
    run: (further) => `Les mêmes dés font ensuite ${listOf(further)}.`,
  },
  whyNotNext: {
    onADie: (next) => `Le ${next} doit attendre : un seul nombre par lancer.`,
    usedUp: (need, next) => `Le ${need} a déjà servi : il ne peut pas aider à faire ${next}.`,
    total: (next) => `Le total est ${next}, mais il doit attendre : un seul nombre par lancer.`,
    adding: (next) =>
      `Les dés font aussi ${next}, mais il doit attendre : un seul nombre par lancer.`,
  },
  minutes: (minutes) => countOf(minutes, 'minute'),
  veryLong: (minutes, secondsAThrow) =>
    `Cette partie est très longue : environ ${countOf(minutes, 'minute')} pour un joueur seul, à ${countOf(secondsAThrow, 'seconde')} par lancer. Une arrivée plus proche ou une limite de manches la raccourcirait.`,
};

export default words;
