/** The page around each printed sheet. The sheets’ own words are in `lib/print/words.ts`. */
export const sheets = {
  answers: {
    title: 'Answers to the addition worksheets',
    heading: 'Worksheet answers',
    description:
      'The answer page for each dice addition worksheet, laid out like the sheet itself, with the reason for every hit and miss.',
    lead: 'The same sheet, with the answers written in.',
    advice: [
      'Marking a pile of paper? Find the level or family and the sheet number at the top of a worksheet, and enter them here.',
      'Where a sheet asks for every throw with one total, any order will do. A throw and its swap count as two.',
    ],
  },
  centennial: {
    title: 'Printable Centennial board',
    heading: 'Centennial board',
    description:
      'A printable board for Centennial, the three-dice race from 1 up to 12 and back down, with its rules in the middle.',
    lead: 'Up to 12 and back, with the rules in the middle.',
    advice: [
      'Print one for each table, and give every player a small counter. Counters start off the board, and can share a space.',
      'The way up and the way down have a side each, so nobody forgets which way they are going. [The Centennial page](/centennial/) has the full rules and the odds.',
    ],
  },
  'clock-12': {
    title: 'Printable clock faces to 12',
    heading: 'Clocks to 12',
    description:
      'Two printable clock faces numbered 1 to 12, to cross off, colour in or play on with a counter in Round the Clock.',
    lead: 'A clock face each for two players.',
    advice: [
      'Print one sheet for each pair. The hand points to the first number they need.',
      'To use a sheet again and again, play with counters. Start on the 12, move on an hour for each hit, and say the time. The first back to 12 wins.',
      'For a much quicker game, use [the clocks to 6](/print/clock-6/).',
    ],
  },
  'clock-6': {
    title: 'Printable clock faces to 6',
    heading: 'Clocks to 6',
    description:
      'Two printable half clocks numbered 1 to 6, with pips beside each number, for a short first game of Round the Clock.',
    lead: 'A short first game for two, with pips to match.',
    advice: [
      'Print one sheet for each pair. The players need not read: each number has its die beside it, and the hand points to the start.',
      'Matching a die is often enough to win, so ask “How many altogether?” after every throw. When that is easy, move on to [the clocks to 12](/print/clock-12/).',
    ],
  },
  family: {
    title: 'Family sheet to send home',
    heading: 'Family sheet',
    description:
      'One page to send home, with Round the Clock in pictures, two clocks and this week’s sums, in English, Spanish, French, Polish, Portuguese or Arabic.',
    lead: 'The game in pictures, to send home in six languages.',
    advice: [
      'Its code opens the site in the sheet’s language. A child can use [the practice page](/practise/) without reading any of it.',
    ],
  },
  'grid-blank': {
    title: 'Blank grid of the 36 throws',
    heading: 'Blank grid',
    description:
      'A printable blank six-by-six sample space grid for two dice. Fill in the 36 totals, then count the ways to make each one.',
    lead: 'Write in every total, then count the ways.',
    advice: [
      'Younger children can add the dice and colour every 7. Older ones can use it as a sample space, and find out why an 11 is likelier than a 12.',
      'Before they ring the squares with a 1, ask how many there will be. [The filled grid](/print/grid-filled/) has the answers.',
    ],
  },
  'grid-filled': {
    title: 'Filled grid of the 36 throws',
    heading: 'Filled grid',
    description:
      'A printable chart of all 36 throws of two dice with their totals, and the number of ways to make each total from 2 to 12.',
    lead: 'Every throw and its total, for the wall or for marking.',
    advice: [
      'Pin it up, or use it to mark [the blank grid](/print/grid-blank/). Equal totals lie along the diagonals.',
      'The ringed squares are the throws that show a 1. The row and the column share a corner, and it counts only once. To see the hits for any number, [open the grid on screen](/explore/).',
    ],
  },
  'number-sentences': {
    title: 'Printable number sentence record',
    heading: 'Number sentences',
    description:
      'A printable record sheet for a pair playing Round the Clock. Write each throw of two dice as a number sentence, then tick hit or miss.',
    lead: 'A pair writes down every throw of a real game.',
    advice: [
      'Print one sheet for each pair, and give them two dice. They take ten turns each.',
      'Every throw gets its number sentence, even when one die is already a hit. Ask partners to check each total before they take the dice.',
    ],
  },
  'probability-answers': {
    title: 'Answers to the probability task sheet',
    heading: 'Probability answers',
    description:
      'The answers to the two-dice probability task sheet for ages 11 to 13, laid out like the sheet itself.',
    lead: 'The same sheet, with the answers written in.',
    advice: [
      'These are the answers to [the task sheet](/print/probability/). Accept any equal fraction, decimal or percentage, and any explanation with the same idea.',
    ],
  },
  probability: {
    title: 'Printable two-dice probability task sheet',
    heading: 'Probability task sheet',
    description:
      'A one-page task sheet for ages 11 to 13: the sample space of two dice, expected and relative frequency, evidence, averages and the gambler’s fallacy.',
    lead: 'Sample spaces, experiment and theory, and whether a number is ever due.',
    advice: [
      'Print one for each pupil. It follows [the lesson for ages 11 to 13](/teach/ages-11-13/), and also works alone as homework.',
      '[The answers](/print/probability-answers/) are on a sheet of their own.',
    ],
  },
  rules: {
    title: 'Printable rules on one page',
    heading: 'One-page rules',
    description:
      'The rules of Round the Clock on one printable page, with example throws, rulings for the table and ways to shorten the game.',
    lead: 'The whole game, with examples. Keep it with the dice.',
    advice: [
      'Put one on each table, or send it home with a [score sheet](/print/score-sheet/).',
      'For anything that it does not settle, see [the full rules](/rules/).',
    ],
  },
  'score-sheet': {
    title: 'Printable score sheet',
    heading: 'Score sheet',
    description:
      'A printable Round the Clock score sheet for up to four players, with the numbers 1 to 12 to cross off in each of three games.',
    lead: 'Three games for up to four players.',
    advice: [
      'Write the names in the order of play. Cross off a number for each hit, so the next clear circle is always the one you need.',
      'Short of time? Agree on a last number and draw a line after it. Younger players may prefer [a clock face](/print/clock-12/).',
    ],
  },
  tally: {
    title: 'Printable tally and waiting-time record',
    heading: 'Tally and waits',
    description:
      'A printable record for two dice experiments. Tally the totals of 36 throws, then count the throws it takes to get a double six.',
    lead: 'Tally the totals, then wait for a double six.',
    advice: [
      'Print one sheet for each pair. One throws and the other records.',
      'One pair’s tally is usually lumpy, so add up the whole class’s counts in the last column. Then compare them with [the filled grid](/print/grid-filled/).',
      'When time is nearly up, let each pair finish the wait they are on. Leaving out the unfinished waits makes the 12 look quicker than it is.',
    ],
  },
  worksheet: {
    title: 'Dice addition worksheets',
    heading: 'Addition worksheets',
    description:
      'Printable addition worksheets with answers, at three dice levels or on any sums within 20, with a new sheet whenever you want one.',
    lead: 'Three levels, or any sums within 20.',
    advice: [
      '- **Level 1.** See a die’s number at a glance, then count all the pips. Totals go up to 6.',
      '- **Level 2.** Count on from the bigger number, then use doubles for near doubles.',
      '- **Level 3.** Make ten, find a missing number, and list every throw with one total.',
      '- **Sums within 20.** One family, such as doubles or bridging ten, or a list of your own. The first few have the same pictures as the projector.',
      '- **Number stories.** Four word problems in pictures, told as first, then, now. The last two have a missing part.',
      '- **Fact families.** Six part-whole pictures, each with its two additions and two subtractions.',
      '- **Three dice.** Adding three numbers, by looking first for a ten or a double.',
      'The level or family and the sheet number are printed at the top. Together they always give the same questions, so a link will reprint this sheet next year. For a list of your own, keep the link or print the answers now.',
    ],
  },
};
