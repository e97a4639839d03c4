import type { Figures } from './figures';

export const odds = (f: Figures) => ({
  title: 'Odds and probability',
  heading: 'The odds',
  description:
    'The exact chance of each number in Round the Clock, how long a game takes, why the 12 is such a wait, and who really wins.',
  opening:
    'Why the first half of the clock flies by, and why everybody remembers the 12. Or [skip to the table](/odds/#the-chance-and-wait-for-each-number).',
  // A part's `title` and `setup` come before its question, and must not answer it.
  squares: {
    title: 'It all comes from 36 throws',
    text: [
      `The blue die can land six ways. For each of those, so can the amber die. That makes ${f.outcomes} throws, and each is exactly as likely as the next.`,
      `So every question about chance in this game is a counting question: how many of the ${f.outcomes} will do?`,
    ],
  },
  white: {
    title: 'Paint them white',
    text: [
      '[1,2] and [2,1] add up to the same total, but they are two throws, not one. With two white dice you cannot see the difference. It is still there.',
      'A double has no twin. Swap the dice in [1,1] and nothing has changed.',
    ],
  },
  ones: {
    title: 'You start by needing a 1',
    why: 'Why 11 and not 12',
    text: [
      'Six throws have a blue 1, and six have an amber 1. That sounds like twelve.',
      `But [1,1] is in both lists, and it is only one throw. Count it once and you have **${f.waysOnADie} throws** in ${f.outcomes}, a chance of ${f.chanceOf1}. The same goes for any face you name.`,
    ],
  },
  cliff: {
    title: 'The two halves of the clock',
    setup: 'Your number can show on a die, or it can be the total.',
    text: [
      `From 1 to 6 you have both ways in. A die gives those ${f.waysOnADie} throws, and bigger numbers have more totals. A 2 gains ${f.totalsOf2} throw, a 3 gains ${f.totalsOf3}, and a 6 gains ${f.totalsOf6}. So the game gets easier as you go, and **6 is the easiest number**, with ${f.waysTo6} throws.`,
      'Then comes the cliff. No die shows a 7, and you are left with the total alone. [The explorer](/explore/) explains every square, for any number.',
    ],
  },
  pyramid: {
    title: 'Let them fall',
    text: [
      'Stack the throws by their totals and they make a pyramid. The second half of the clock is a walk down its far side.',
      `A 7 has ${f.waysTo7} throws. Each number after it has one fewer, until only [6,6] is left to make the 12.`,
    ],
  },
  wait: {
    title: 'The wait for the 12',
    text: [
      `Only a double six will do, so under either rule the mean wait is ${f.meanWait} throws. Most people are quicker: half have it within ${f.medianWait}.`,
      `The unlucky few make up for them. After 50 throws, ${f.waitingAfter50} are still waiting. After 100 throws, ${f.waitingAfter100} still are.`,
    ],
    /** Under a percentage. */
    stillWaiting: (throws: number) => `still wait after ${throws}`,
    further: '[The full simulator](/simulate/) does thousands, and also takes your own waits.',
  },
  due: {
    title: 'Is it due?',
    text: [
      `**It is never due**. Dice have no memory. After a hundred misses the chance is ${f.chanceOf12}, as it was on the first throw, and the mean wait from there is ${f.meanWait} all over again.`,
    ],
  },
  game: {
    title: 'Where the throws go',
    text: [
      `Add up the twelve waits. With one number per throw, one player needs **${f.solo} throws** on average to get round the clock. The numbers 1 to 6 take only ${f.soloTo6} of them. The numbers 7 to 12 take ${f.soloFrom7}, and the 12 alone is ${f.shareOn12} of the game.`,
      `Single games stray a long way from that. Half are over within ${f.soloMedian} throws, but about one in ten takes more than ${f.soloLong}.`,
      `The [double step](/rules/#the-double-step) changes very little. It brings 1 to 6 down to ${f.doubleTo6} throws, and the whole clock to ${f.doubleSolo}.`,
    ],
  },
  lead: {
    title: 'How a two-player finish really goes',
    setup:
      'You may hear that both players nearly always end up chasing the 12, so a lead hardly matters.',
    text: [
      `That story is wrong. With one number per throw, both players come to need the 12 in only **${f.bothNeed12}** of games. Whoever needs it first goes on to win **${f.firstTo12Wins}** of the time. A lead is worth having.`,
      `If you are caught, though, it is gone. Once both need the 12, the next to throw wins ${f.nextToThrowWins} of the time: barely better than a coin.`,
      `In the full game, going first hardly helps: under the same rule it wins ${f.firstSeatWins} of two-player games. (In a game to 6 it counts for more, and wins ${f.firstSeatWinsTo6}.) The full game lasts ${f.game} throws between the two of you on average (${f.doubleGame} with the double step). At ${f.secondsAThrow} seconds a throw, that is about ${f.gameTime}.`,
    ],
  },
  /** `name` starts "… needs JavaScript". */
  guesses: { title: 'Your guesses', name: 'Guessing' },
  table: {
    title: 'The chance and wait for each number',
    text: [
      `Divide ${f.outcomes} by the number of ways and you have the mean wait: the throws it takes on average, counting the hit. The median is the point by which at least half of all waits are over.`,
    ],
  },
  lesson: 'The same story is [a lesson for the projector](/teach/two-dice/).',
});
