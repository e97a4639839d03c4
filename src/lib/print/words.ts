import { additionWords, type Family } from '@lib/addition';
import { aNumber, countOf } from '@lib/english';
import { catalogue, formatShort, listOf, rich, type Drawn, type Markup } from '@lib/language';

const LEVEL_TITLES: Record<number, string> = {
  1: 'Count the pips',
  2: 'Count on and double',
  3: 'Ten and beyond',
};
const WITHIN_20 = 'Adding within 20';

const english = {
  page: {
    print: 'Print',
    printByMenu: 'Choose Print from your browser’s menu.',
    allSheets: 'All the sheets',
    runsOver: 'If the preview shows two pages, choose portrait, or a scale of 90%.',
  },

  /** On many sheets. */
  sheet: {
    site: 'Round the Clock',
    name: 'Name',
    names: 'Names',
    hit: 'Hit',
    miss: 'Miss',
    need: (need: number, bold: Markup) => rich`Need ${bold(need)}`,
    rule: (goal: number) => `One number per throw, from 1 to ${goal} in order.`,
    dieOrTotal: 'One die or the total counts.',
    dieOrTotalUpTo: (highest: number) =>
      `Up to ${highest}, one die or the total counts. After that, only the total.`,
  },

  /** The names of pictures, for a screen reader. */
  drawn: {
    blank: 'blank',
    ticked: 'ticked',
    clock: (goal: number) => `A clock from 1 to ${goal}`,
    pips: (pips: number) => countOf(pips, 'pip'),
    withBlankDie: (face: number) => `${face} and a blank die`,
    tenFrames: (dots: number) => `Two ten frames, with ${dots} dots`,
  },

  clocks: {
    title: (goal: number) => `Clocks to ${goal}`,
    howTo: (goal: number, bold: Markup) =>
      rich`Start at 1. Take turns to throw both dice. Cross off or colour each number that you make. ${bold(`The first to ${goal} wins.`)}`,
  },

  scores: {
    title: 'Score sheet',
    game: (number: number) => `Game ${number}`,
    winner: 'Winner',
  },

  rules: {
    title: 'How to play',
    aim: (bold: Markup) =>
      rich`Race to throw the numbers 1 to 12, in order. You need ${bold('two dice')}, a pencil, and a list of 1 to 12 for each player. Two to four players is best.`,
    steps: (bold: Markup) => [
      rich`The highest throw starts. Everybody needs a 1 to begin with.`,
      rich`On your turn, throw both dice once. Then pass them on.`,
      rich`${bold('From 1 to 6,')} your number can be on one die, or be the total.`,
      rich`${bold('From 7 to 12,')} your number has to be the total.`,
      rich`A hit? Cross your number off. Now you need the next one.`,
      rich`A miss costs nothing. Try again on your next turn.`,
      rich`${bold('The first to cross off 12 wins.')}`,
    ],
    settling: 'Settling arguments',
    rulings: (meanWait: number, bold: Markup) => [
      rich`${bold('One number per throw,')} even if the other die shows your next number.`,
      rich`${bold('No saving up.')} A number that you will need later is no use now.`,
      rich`${bold('Off the table, or not flat?')} Throw both dice again.`,
      rich`${bold('The 12 is never due.')} It takes ${countOf(meanWait, 'throw')} on average, however long you have waited.`,
    ],
    otherWays: 'Other ways to play',
    stopSooner: (minutesTo: Record<6 | 9 | 12, number>, bold: Markup) =>
      rich`${bold('Stop sooner.')} Two players take about ${countOf(minutesTo[12], 'minute')} to reach 12, ${countOf(minutesTo[9], 'minute')} to reach 9, or ${countOf(minutesTo[6], 'minute')} to reach 6.`,
    tenTurns: (bold: Markup) => rich`${bold('Ten turns each.')} Whoever crosses off most wins.`,
    doubleStep: (need: number, dice: Drawn, gained: readonly number[], bold: Markup) =>
      rich`${bold('The double step.')} Agree first that each die may count. Then, if you need ${need}, ${dice} crosses off ${listOf(gained)}.`,
  },

  centennial: {
    title: 'Centennial',
    foot: (goal: number) =>
      `Three dice, and a counter each. From 1 up to ${goal}, then back down to 1, in order.`,
    track: (goal: number) => `A track from 1 up to ${goal} and down to 1`,
    throwAll: (bold: Markup) =>
      rich`${bold('Throw all three dice.')} Make your next number with one die, any two added, or all three.`,
    keepGoing: (bold: Markup) =>
      rich`${bold('Keep going.')} Use the same dice again for the number after. Put your counter on the last one you make.`,
    /** Above a picture of the numbers that the throw makes. */
    makes: (dice: Drawn) => rich`${dice} makes`,
    keepWatch: (bold: Markup) =>
      rich`${bold('Keep watch.')} If the thrower overlooks a number they needed, and you need it too, claim it.`,
    start: 'Start',
    finish: 'First here wins',
  },

  grid: {
    title: (throws: number) => `The ${throws} throws`,
    filledIn: 'Filled in',
    howTo: 'The dark die picks the row, and the light die picks the column.',
    writeTotals: 'Write each total.',
    filled: (throws: number) => `The ${throws} throws, six by six, with their totals`,
    blank: (throws: number) => `The ${throws} throws, six by six, left blank`,
    total: 'Total',
    squares: 'How many squares?',
    ringOnes: 'Ring each square where a die shows a 1. How many are there?',
    countHits: (need: number) =>
      `You need ${aNumber(need)}. How many squares are hits, by a die or the total?`,
    outOf: (box: Drawn, throws: number) => rich`${box} of ${throws}`,
  },

  sentences: {
    title: 'Our number sentences',
    howTo: (dice: Drawn) =>
      rich`Write the number you need. Throw, and write the number sentence. Tick hit or miss. Here is how to write ${dice}.`,
    iNeed: 'I need',
    myThrow: 'My throw',
    afterAHit: 'After a hit, cross off that number under your name. Who gets further?',
  },

  tally: {
    title: 'Tally and waits',
    tally: (throws: number) => `Tally ${throws} throws`,
    keepCount: 'Cross off a small circle each time, to keep count.',
    circles: (count: number) => `${count} circles`,
    totalsHeadings: ['Total', 'Tally', 'Our count', 'Class count'] as Four,
    ourCommonest: 'Our commonest total',
    classCommonest: 'The class’s commonest',
    wait: 'Wait for the 12',
    howToWait: (dice: Drawn) =>
      rich`Count the throws until you get ${dice}, including that one. Then start again.`,
    waitsHeadings: ['Wait', 'Tally of throws', 'Throws'] as Three,
    isItDue: (misses: number, box: () => Drawn) =>
      rich`After ${misses} misses, a 12 is ${box()} more likely ${box()} less likely ${box()} just as likely.`,
  },

  probability: {
    title: 'Is the 12 ever due?',
    answers: 'Answers',
    count: {
      title: '1. Count the throws',
      hint: 'Write each total. Then use the grid to fill in the table.',
      headings: (throws: number): Three => ['Event', 'Probability', `Expected in ${throws}`],
    },
    experiment: {
      title: '2. Experiment and theory',
      hint: (throws: number, sevens: number) =>
        `In ${throws} throws, a class gets ${sevens} sevens.`,
      ask: (box: Drawn) =>
        rich`The relative frequency of a 7 is ${box}. Must their dice be unfair? Explain.`,
      answer: (expected: number, chance: number) =>
        `No. They expected ${expected}, and a gap like this is ordinary luck. More throws should bring the relative frequency nearer to ${formatShort(chance, 3)}.`,
    },
    fairness: {
      title: '3. Fair or loaded?',
      hint: 'Two mystery dice each show a 6 on a quarter of their throws.',
      ask: (weaker: Drawn, stronger: Drawn) =>
        rich`Which is the stronger evidence, and why? ${weaker} 3 in 12, or ${stronger} 150 in 600`,
      answer:
        'A fair die often gives one extra 6 in 12 throws. It almost never gives 50 extra in 600.',
    },
    waiting: {
      title: '4. Waiting for a 12',
      hint: (waits: readonly number[]) => `Four pairs wait ${listOf(waits)} throws.`,
      ask: (mean: Drawn, median: Drawn, longRun: Drawn) =>
        rich`Their mean is ${mean} and their median is ${median}. In the long run, the mean is ${longRun}.`,
    },
    due: {
      title: '5. Is it due?',
      hint: (need: number) => `A player needs ${aNumber(need)}, and has missed eight times.`,
      ask: (need: number, box: Drawn, throws: number) =>
        rich`The chance of ${aNumber(need)} next is ${box} in ${throws}. List the throws. Do the misses matter?`,
      answer: 'No. The dice cannot remember, so the chance is the same on every throw.',
    },
  },

  worksheet: {
    levelTitle: (level: number) => LEVEL_TITLES[level]!,
    levelAnswers: (level: number) => `Answers: ${LEVEL_TITLES[level]!.toLowerCase()}`,
    factsTitle: WITHIN_20,
    factsAnswers: `Answers: ${WITHIN_20.toLowerCase()}`,
    factsFoot: 'Stuck? Build the sum with counters in two colours.',
    /** The sheet's number is typed back in, so it takes no separators. */
    ofLevel: (level: number, sheet: number) => `Level ${level}, sheet ${sheet}`,
    ofFamily: (family: Family, sheet: number) =>
      `${additionWords.families[family]}, sheet ${sheet}`,
    ofList: (sheet: number) => `Sums to practise, sheet ${sheet}`,
    tasks: {
      howMany: { title: 'How many?', hint: 'Can you tell without counting?' },
      countAll: { title: 'How many altogether?', hint: 'Count all the pips.' },
      countOn: { title: 'Count on', hint: 'Start at the bigger number. Hop along the track.' },
      doubles: {
        title: 'Doubles and near doubles',
        hint: 'Each double helps with the one below it.',
      },
      makeTen: { title: 'Make ten', hint: 'Draw a dot for each pip. Fill the top frame first.' },
      missing: { title: 'The missing die', hint: 'Draw its pips, and write the number.' },
      hitOrMiss: { title: 'Hit or miss?', hint: 'Look at each die, then the total. Tick one box.' },
    },
    allWays: (total: number) => ({
      title: `Find every throw with a total of ${total}`,
      hint: 'You may not need every space.',
    }),
    pictured: 'Use the picture',
    plain: 'Now in your head',
    missing: 'What is missing?',
    sameInBoth: 'The same number goes in both boxes.',
    /** What to do with a pencil on a family's pictures, or on each kind of picture. */
    pencil: {
      partners: 'Fill the gaps.',
      bridging: 'Move counters to fill a ten.',
      line: 'Start at the bigger number, and draw the hops.',
      rows: 'Ring the double.',
      frames: 'Look for fives and tens.',
    },
  },

  topics: {
    names: {
      sums: 'Sums',
      stories: 'Number stories',
      families: 'Fact families',
      three: 'Three dice',
    },
    answers: {
      stories: 'Number stories: answers',
      families: 'Fact families: answers',
      three: 'Three dice: answers',
    },
    edition: (sheet: number) => `Sheet ${sheet}`,
    howTo: {
      stories: 'Listen to each story. Then write its number sentence.',
      families: 'Find the missing number. Then write the sentences that go with the picture.',
    },
    foot: {
      stories: 'Act each story out with counters first.',
      families: 'Sentences of the same kind may come in either order. A double has only two.',
      three: 'Add in any order. The total stays the same.',
    },
  },

  threeDice: {
    ten: { title: 'Find a ten', hint: 'Ring two dice that make 10. Add the last one.' },
    double: {
      title: 'Find a double',
      hint: 'Ring a double, and write its total. Add the last one.',
    },
    plain: { title: 'Pick your pair', hint: 'Which two will you add first?' },
    /** What a link's setting must be. */
    accepts: (highest: number) => `throws of three numbers from 0 to ${highest}, such as 634,255`,
  },

  worksheetMaker: {
    kind: 'Kind of sheet',
    anyWithinTen: 'Any within 10',
    numbers: 'Numbers',
    level: 'Level',
    sheetNumber: 'Sheet number',
    sums: 'Or sums within 20',
    noSums: 'Choose a family…',
    tooMany: (room: number, sums: number) =>
      `A sheet has room for ${room} of these ${sums} sums. A new sheet picks again.`,
    newSheet: 'New sheet',
    worksheet: 'Worksheet',
    answers: 'Answers',
  },

  /** The family sheet itself has its own languages, in `src/content/family-sheet/`. */
  familyMaker: {
    language: 'Language',
    unchecked: 'All but English are model-translated, and no native speaker has checked them.',
    sums: 'This week’s sums',
    noSums: 'Lines to write on',
    tooMany: (room: number) => `The sheet has room for the first ${room} of these.`,
    withCode:
      'The QR code opens this site in the sheet’s language. Choose some sums, and it opens practice of just those.',
    withoutCode:
      'The address and QR code are left off, because this copy of the site cannot be opened from home.',
  },

  sumsField: {
    ownList: 'My own list…',
    list: 'Your list of sums',
    badList:
      'Type sums of two numbers from 0 to 10, with commas between: 8 + 5, 7 + 6. Until then the sheet keeps your last list.',
  },
};

/** A table's headings, one a column. */
type Three = [string, string, string];
type Four = [...Three, string];

declare global {
  interface Catalogues {
    print: typeof english;
  }
}

export const printWords = catalogue('print', english);
