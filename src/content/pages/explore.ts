export const explore = {
  title: 'All 36 throws of two dice',
  description:
    'Pick a number from 1 to 12 and click through all 36 throws of two dice to see which ones make it, and why.',
  /** Starts "… needs JavaScript". */
  name: 'The explorer',
  reading: 'Reading the grid',
  /** What is in bold names a control, in the words of the `explorer` catalogue. */
  text: [
    'The blue die picks the row and the amber die picks the column. That is why [2,3] and [3,2] have a square each: they are two different throws. All the squares are equally likely, so to find a chance you only have to count the ticks.',
    'Click or tap any square to have it explained, or move about with the arrow keys. **Next** walks through them all, and then on to the next number. Visit every hit and that number’s bar is finished. **Find them yourself** hides the ticks, so that you can pick the hits and then check. [The odds](/odds/) tells the rest of the story.',
    'Under **More options**, **Stacks by total** slides the same throws into the dice pyramid, and **Look for** changes the question: a total, a double, an even total or at least one six. **Present** fills the screen for a class. A clicker then walks through the throws one by one, and the chance stays hidden until the end.',
    'With [other dice](/what-if/), the grid grows or shrinks to fit. Three dice have one grid for each face of the third, pink die.',
  ],
};
