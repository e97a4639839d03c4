import type { Figures } from './figures';

export const rules = (f: Figures) => ({
  title: 'Rules',
  heading: 'How to play Round the Clock',
  description:
    'The rules of the Round the Clock dice game in eight steps, with every throw that makes each number, table rulings and common mistakes.',
  lead: 'A race from 1 to 12 with two dice. It takes a minute to learn.',
  /** By anchor, which is the same in every language. */
  headings: {
    'in-a-minute': 'In a minute',
    'kit-and-aim': 'Kit and aim',
    'the-eight-steps': 'The eight steps',
    'making-1-to-6': 'Making 1 to 6',
    'making-7-to-12': 'Making 7 to 12',
    'table-rulings': 'Table rulings',
    'the-double-step': 'The double step',
    'five-common-mistakes': 'Five common mistakes',
    'try-the-rules': 'Try the rules',
  },
  /** Each starts "… needs JavaScript". */
  islands: { minute: 'Trying the throws', referee: 'The referee', game: 'The game' },
  kit: [
    '**You need** two ordinary dice, a pencil, and the numbers 1 to 12 for each player, in a list or round a [clock face](/print/clock-12/).',
    '**The aim** is to throw every number from 1 to 12, in order, before anyone else does.',
    'Any number from two can play, though with two to four nobody waits long. There are no decisions to make, so a five-year-old has the same chance as a grown-up.',
  ],
  clock: { owner: 'A player', caption: 'Four crossed off. This player needs a 5.' },
  steps: [
    '**Set up.** Everyone writes out 1 to 12, and the two dice go in the middle.',
    '**Throw to start.** The highest total goes first, and play passes round the table.',
    '**Take a turn.** A [turn](/glossary/#turn) is one throw of both dice. Everybody starts by needing a 1.',
    '**From 1 to 6,** you [hit](/glossary/#hit) if your number is on either die, or is the [total](/glossary/#total) of the two. If you need a 5, both [5,2] and [2,3] will do.',
    '**From 7 to 12,** only the total can make your number, because no die goes that high. For an 8 you want a throw like [5,3].',
    '**After a hit,** cross the number off. Now you need the next one. Always keep to the order.',
    '**After a** [miss](/glossary/#miss), nothing happens. You never go back, and you are never out.',
    '**The first to cross off 12 wins.** That takes [6,6].',
  ],
  low: [
    `There are ${f.outcomes} ways for two dice to land. Here are the ones that hit. Look at each die first, and add only if you have to.`,
  ],
  high: [
    'Now it is totals only, and each number is harder than the last. [The odds](/odds/) shows just how much.',
  ],
  rulings: [
    'Nobody governs this game, so these seven are conventions. They settle nearly every argument. For any other throw, ask the referee.',
  ],
  askReferee: 'Ask the referee',
  doubleStep: [
    'The standard rule is [one number per throw](/glossary/#one-number-per-throw). Some online versions use a house rule instead, in which each die may be counted once. If one die shows your number and the other shows the next, you cross off both.',
  ],
  doubleStepOdds: [
    `So you can never make more than two numbers, and never step beyond the 6. It happens only while you need 1 to 5, on ${f.doubleWays} throws in ${f.outcomes} (${f.doubleChance}), and saves each player ${f.doubleSaving} throws a game on average. Agree on it before you start.`,
  ],
  trial: [
    'Throw, decide for yourself whether it is a hit, then see if the game agrees. Switch off “One number per throw” to try the double step.',
  ],
  /** By anchor. The throw drawn beside each is in the page. */
  points: {
    'one-number-only': {
      title: 'Your number and the next one together',
      text: 'You cross off one number only. The next must wait for another throw, unless you have agreed on [the double step](/rules/#the-double-step).',
    },
    'on-both-dice': {
      title: 'Your number on both dice',
      text: 'It counts once. A [double](/glossary/#double) earns nothing extra.',
    },
    'total-up-to-6': {
      title: 'A total, on the way to 6',
      text: 'It is every bit as good as a die.',
    },
    'high-die': {
      title: 'A high die, once you are past 6',
      text: 'It is no use by itself. The total has to be exactly right.',
    },
    'no-banking': {
      title: 'A throw you could use later',
      text: 'You cannot save it up, even if it is a double six.',
    },
    'mid-round': {
      title: 'Someone finishes in the middle of a round',
      text: 'The game stops there. Those who have had one turn fewer do not get a last throw.',
    },
    'cocked-die': {
      title: 'A die lands tilted, or falls off the table',
      text: 'Pick up both dice and throw again.',
    },
    'two-dice-two-numbers': {
      title: 'Two dice, two numbers',
      text: 'One die makes the 3 and the other makes the 4. Either way round will do.',
    },
    'a-total-spends-both': {
      title: 'A total uses up both dice',
      text: 'No die is left over, so a total never makes a second number.',
    },
    'adding-too-soon': {
      title: 'Adding when a die already shows it',
      text: '“Nine. No good.” But the 3 was there all along. Look at each die first.',
    },
    'counting-a-die-twice': {
      title: 'Counting a die twice',
      text: 'Once a die has made the 1, it cannot help to make a total of 2 as well.',
    },
    'skipping-ahead': {
      title: 'Skipping ahead',
      text: 'The 5 and the 6 are no use until the 4 is crossed off.',
    },
    'two-from-a-total': {
      title: 'Taking two numbers from a total',
      text: 'The die makes the 6. You do not get the total of 7 too, under either rule.',
    },
    overdue: {
      title: 'Thinking the 12 is overdue',
      text: `However long you have waited, and however close you came, the chance is still ${f.waysTo12} in ${f.outcomes}.`,
    },
  },
});
