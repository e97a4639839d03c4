// Every phrase that the site's lessons put on the board. Plans, links and saves hold the English, and
// it is exchanged for the page's language as it is drawn.
//
// To translate them, write src/languages/<code>/board.ts, with each English phrase as a key:
//
//   import type { BoardPhrases } from '../../content/plans/phrases';
//
//   export default {
//     'Exit question': '…',
//     'Throw # times': (times) => `… ${times} …`,
//   } satisfies BoardPhrases;
//
// "#" is a number that the plan supplies, so such a phrase is a function of its numbers, in order.
// "…" is a gap that children fill in aloud: keep every gap. Each phrase is marked with its first use:
//
//   lesson   A lesson's title.
//   step     A step's title. Up to 20 characters, it also names the forward button.
//   heading  Over a picture or a sum. Up to 60 characters.
//   caption  Under one of three pictures, telling a pair of children what to do. Up to 36.
//   line     Under the pictures. Up to 80.
//   say      What the children say, without quotation marks. Up to 70.
//   option   One choice in a vote. Up to 18.
//   button   For the teacher, on the last screen.

export const PHRASES = [
  // /lesson/?plan=ages-4-6
  'How many altogether?', // lesson
  'A quick look', // step. Dots or a die are shown for a moment, then hidden.
  'Count them together', // step
  'All on one team', // step
  'Real dice, in pairs', // step
  'Play with a partner', // heading
  'Which number is next?', // caption
  'Throw, and look for it', // caption
  'Colour it in', // caption
  'I need …', // say
  'Ways to make 5', // step
  'Exit question', // step. One last question, which shows who has understood.
  'Print the worksheet', // button

  // /lesson/?plan=see-it
  'See it without counting', // lesson
  'Quick dice', // step
  'Scattered dots', // step
  'Ten frames', // step
  'Peep and say', // step
  'Hide some counters', // caption
  'Peep!', // caption. Lift the cup for a moment.
  'Say how many', // caption
  'I saw … and …, so it is …', // say
  'One last look', // heading

  // /lesson/?plan=parts-and-whole
  'Parts and the whole', // lesson
  'Quick looks', // step
  'Two parts, one whole', // step
  'These are the parts. What is the whole?', // heading
  'Split five', // step. Share five counters between two parts.
  'Start with the whole', // caption
  'Make two parts', // caption
  'Find another way', // caption
  '… is a part, … is a part, 5 is the whole', // say
  'What could the parts be?', // heading
  'Here is one way', // heading

  // /lesson/?plan=count-all
  'Count all, and write it', // lesson
  'Count them all', // step
  'Write the sentence', // step. A number sentence, such as 4 + 2 = 6.
  'Say it with me', // heading
  '4 add 2 equals 6', // say. As a class reads 4 + 2 = 6 aloud.
  'Is yours the same?', // heading
  'Throw, count, write', // step
  'Throw two dice', // caption
  '… add … equals …', // say
  'Now your sheet', // heading. The worksheet.

  // /lesson/?plan=either-order
  'Either order', // lesson
  'Swap them over', // step
  'Does it always work?', // step
  'Cross your arms. How many now?', // heading
  'Can you tell without counting?', // heading
  'The same parts, the same whole', // heading
  'One throw, two sentences', // step
  'You write it one way', // caption
  'Your partner swaps it', // caption
  '… add … is the same as … add …', // say

  // /lesson/?plan=games-to-6
  'Games day, to 6', // lesson
  'Parts and wholes', // step
  'Can you find a 4?', // step. On one die, or as the total.
  'Team race', // step
  'Games, and a check-up', // step. A check-up is a gentle assessment.
  'Play to 6', // heading
  'Take turns to throw', // caption
  'Say the total', // caption
  'Your number? Cross it off', // caption
  '… and … make …', // say
  'Which throw would you like?', // heading
  'Print the check-up', // button

  // /lesson/?plan=counting-on
  'Counting on', // lesson
  'Cover it, and count on', // step
  'Start from the larger', // step. The larger number.
  'Choose where to start', // heading
  'Under the cup', // step
  'Hide the larger', // caption. The larger die.
  'Count on', // caption
  'I start at …, and land on …', // say

  // /lesson/?plan=doubles
  'Doubles and near doubles', // lesson
  'Doubles on two hands', // step
  'Bigger doubles', // step
  'What do you notice about our totals?', // heading
  'One counter over', // step. One is left over from the double.
  'Spot what changes', // heading
  'Build it, then one more', // step
  'Throw the die', // caption
  'Build its double', // caption. With counters, in two rows.
  'Add one more', // caption
  'Double … is …, and one more is …', // say
  'I can see double …', // say

  // /lesson/?plan=partners
  'Partners to ten', // lesson
  'Yesterday’s doubles', // step
  'Is that the only way to make 10?', // heading
  'Fill the frame', // step
  'Find all the ways', // step
  'How many are hiding?', // step
  'Start with 10', // caption
  'Hide some. How many?', // caption
  'Lift, and check', // caption
  '… and … make ten', // say

  // /lesson/?plan=bridging
  'Bridging ten', // lesson
  'Yesterday’s partners', // step. Partners to ten.
  'Ten and some more', // step
  'Why are these so quick?', // heading
  'Fill the ten', // step
  'How many will move? How many will stay?', // heading
  'Move them yourself', // step. Counters, from one ten frame to the other.
  'Put # in a frame', // caption. 9 or 8 counters.
  'Throw, and take that many', // caption
  'Ten and … makes …', // say
  'Now start from 8', // heading

  // /lesson/?plan=games-day
  'Games day and check-up', // lesson
  'Games day', // heading
  'Which way would you do it?', // step
  'Play Round the Clock', // heading. The name of the game.
  'Send it home', // step. The family sheet, with the game on it.
  'Who will you play with?', // heading
  'First, you …', // say

  // /lesson/?plan=stories
  'Number stories', // lesson
  'Sums we know', // step
  'Two parts together', // step
  'First, then, now', // step
  'What happened?', // heading
  'Tell your own', // step. Your own story.
  'Tell your own story', // heading
  'Act out a story', // caption
  'Write it', // caption
  'First … Then … Now …', // say
  'Tell a story for this', // heading

  // /lesson/?plan=missing-parts
  'Missing parts', // lesson
  'The hidden die', // step
  'Which part is hidden?', // heading
  'Behind the bush', // step. Where the story’s animals hide.
  'How many came?', // heading. Fish.
  'How many at first?', // heading. Ducks, then rabbits.
  'Throw, and hide one', // caption
  'What is hiding?', // caption
  'The whole is … One part is … So …', // say
  'Is it a part, or the whole?', // say
  'One last story', // heading

  // /lesson/?plan=fact-families
  'Fact families', // lesson
  'One picture, four sentences', // step
  'The whole can come first', // step
  'Throw a family', // step. A fact family.
  'Draw the picture', // caption
  'Write four sentences', // caption
  'If I know …, then I know …', // say
  'Write two of the family', // heading. Two of its number sentences.

  // /lesson/?plan=three-dice
  'Three dice', // lesson
  'Tens and doubles', // step
  'Find a ten', // step
  'Find a double', // step
  'Pick your pair', // step. Which two of the three dice to add first.
  'Throw three dice', // caption
  'Find a ten or a double', // caption
  'Add the last one', // caption
  '… and … make …, and … more is …', // say

  // /lesson/?plan=games-round-the-clock
  'Games day, round the clock', // lesson
  'What time is it?', // step
  'It is # o’clock', // heading. 3, 6, 8 or 12.
  'The short hand points to the hour.', // line
  'It is … o’clock', // say
  'The long hand points to the 12.', // line
  'Race round the clock', // step
  'Play round the clock', // heading. Here the game is played on a real clock face.
  'Throw for the next hour', // caption
  'Move the short hand', // caption
  'Say the time', // caption

  // /lesson/?plan=ages-6-8
  'Quicker than counting', // lesson
  'Warm up with doubles', // step
  'Near doubles', // heading
  'Count on, then make ten', // step
  'Make ten', // heading
  'How many will fit? How many will be left?', // heading
  'Pairs write it down', // step. Pairs of children.
  'Write it down', // heading
  'Say it, and write it', // caption
  'Check it. Hit or miss?', // caption
  '… plus … is the same as …', // say
  'Find every 7', // step. Every throw that makes 7.
  'I need a 9. What must the other die show?', // heading

  // /lesson/?plan=ages-8-11
  'What can three dice make?', // lesson
  'One throw, many numbers', // step
  'List them in order', // step
  'One die, two dice, all three', // caption
  'List the different numbers', // caption
  'We have them all, because …', // say
  'Over all throws, what are the smallest and largest numbers?', // heading
  'Is any number between them impossible?', // line
  'The best first throw', // step
  'Find the best first throw', // heading
  'Choose what the dice show', // caption
  'Make 1, 2, 3 … with no gap', // caption
  'Our throw gets to …', // say. The last number that it makes with no gap.
  'Could any throw reach 8?', // heading
  'Which number is easiest?', // step
  'Which number is easiest to make?', // heading
  'Which number is hardest to make?', // heading
  'Why is 7 so much harder than 6?', // heading
  '# throws make a 6, but only # make a 7.', // line
  'The race', // step
  'Print the board', // button. The game board for Centennial.

  // /lesson/?plan=two-dice
  'The story of two dice', // lesson
  'Fill the grid', // step
  'Count the squares', // step
  'Wait, and bet', // step
  'A whole game', // step

  // /lesson/?plan=ages-11-13
  'Is the 12 ever due?', // lesson. Due: bound to come, because it has not come for so long.
  'Take a vote', // step
  'Which total is more likely?', // heading
  'The same', // option. The totals 11 and 12 are equally likely.
  'Throw and tally', // step
  'Throw # times', // caption
  'Add the dice', // caption
  'Tally each total', // caption
  'Our commonest total was …', // say
  'Why do your results differ?', // heading
  'You all did the same experiment.', // line
  'Pool the results', // step
  'Explain it with a grid', // step
  'Task #', // heading. 1 to 4, on the task sheet.
  'Write each total. Then use the grid to fill in the table.', // line
  'Why do # throws have a six, and not 12?', // heading
  'Six have a blue 6, and six have an amber 6.', // line
  'From 1 to a million', // step
  'Compare an experiment with the theory.', // line
  'The mystery die', // step
  'Weigh the evidence.', // line
  'Is it due?', // step
  'Wait for a double six', // heading
  'Keep throwing', // caption
  'Count every throw', // caption
  'Note the wait. Start again', // caption. The wait is the number of throws.
  'We waited … throws', // say
  'Exit ticket', // step. A short task to hand in.
  'On your own: the mean wait, and the median.', // line
  'Eight misses. What is the chance of a 10 on the next throw?', // heading
  'Task 5. List the throws, and explain whether the misses matter.', // line
  'Print the task sheet', // button

  // A lesson that is made from a class’s shaky sums: src/lib/own-lessons/from-shaky.ts
  'Another look at our sums', // lesson
  'Another look: counting on', // lesson
  'Another look: using doubles', // lesson
  'Another look: partners to ten', // lesson
  'Another look: ten and some more', // lesson
  'Another look: adding nothing', // lesson
  'Another look: bridging ten', // lesson
  'Using doubles', // step
  'Adding nothing', // step. Adding 0.
  'With a partner', // step
  'Practise', // step. A verb.
  'Look closely', // heading
  'Pick a sum', // caption
  'Say the larger', // caption. The larger number.
  'Build it in two rows', // caption
  'Find the double', // caption
  'Fill a frame', // caption
  'Add some more', // caption
  'Lay some out', // caption. Counters.
  'Any more?', // caption. Under the cup, which is empty.
  'Build it', // caption. The sum, with counters.
  '… and no more is still …', // say

  // What the editor writes, until a teacher changes it
  'My lesson', // lesson
  'Step #', // step. For one with no title.
  'Sums', // step
  'Slide', // step. As in a slide show.
  'Vote', // step
  'Tablets', // step
  'The game', // step
  'The grid of throws', // step
  'Guess the odds', // step
  'The class’s chart', // step
  'Many throws', // step
  'Simulated waits', // step. A wait is the number of throws until a number comes.
  'Is the game fair?', // step
  'What three dice make', // step
  'Talk to your partner', // heading
  'Do you agree?', // heading
] as const;

export type BoardPhrases = {
  readonly [Phrase in (typeof PHRASES)[number]]: Phrase extends `${string}#${string}`
    ? (...numbers: [number, number]) => string
    : string;
};
