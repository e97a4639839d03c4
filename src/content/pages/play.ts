export const play = {
  title: 'Play Round the Clock online',
  heading: 'Play Round the Clock',
  description:
    'Play Round the Clock against the computer, alone, or with up to six people on one device, using real dice or the screen’s.',
  ways: 'Ways to play',
  /** Controls are named in the words of the `game` catalogue. */
  text: [
    'Cross off 1 to 12 in order. Up to 6, either die or the total counts; after that, only the total. [The rules](/rules/) have the rest. **Space** or **Enter** throws the dice.',
    'For a child who cannot read yet, there is [a game with big dice and an animal each](/play/young/).',
    'Open **Players and rules** to make the game your own:',
    '- **Play together.** Up to six people and computers can share one phone or tablet. Or play solo, and try for a personal best.',
    '- **Make it shorter.** Finish at 6, or stop after a number of rounds. You see how long it will take as you choose.',
    '- **Use real dice.** Throw your own and tap in the faces. The site referees and keeps score.',
    '- **Practise adding.** With “I’ll read the dice”, a child gives the total and calls hit or miss, while the site reads for everyone else. A slip brings a hint, never a penalty.',
    '- **Try the bigger game.** Choose Centennial for three dice, up to 12 and back down.',
    'Your game is saved on this device after every throw. Undo takes back a throw, but the same dice will come again. Start a new game, and the unfinished one waits in a list below the table.',
  ],
};
