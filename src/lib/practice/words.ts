import { catalogue, rich, type Drawn, type Markup } from '@lib/language';

const pupil = (badge: string, name?: string): string => `Pupil ${badge}${name ? ` ${name}` : ''}`;

const ownTab = (name: string): { name: string; why: string } => ({
  name,
  why: `${name} keeps records, and inside another site’s page a browser may throw those away.`,
});

const english = {
  page: {
    title: 'Practise adding',
    description:
      'Twelve sums take a child once round the clock. Addition practice within 20 that needs no reading, login or timer, and remembers which sums are shaky.',
  },

  /** A badge is the number that a child taps, such as "7" or "29F". */
  names: {
    /** A player who types this as their name has their totals counted for that pupil. */
    pupil,
    namedPupil: (name: string, badge: string) => `${name} (${badge})`,
    ownChild: 'Your child',
    class: (code: string) => `Class ${code}`,
    namedClass: (title: string, code: string) => `${title} (${code})`,
    home: 'Practice at home',
  },

  tapYourNumber: 'Tap your number',
  changePupil: (badge: string, name?: string) => `${pupil(badge, name)}: change pupil`,
  /** Only a screen reader is given what is `unseen`. */
  whoseTurn: (badge: Drawn, unseen: Markup) => rich`${unseen('Pupil ')}${badge}`,
  homeLink: 'Round the Clock: home',
  sumsDone: (done: number, sums: number) => `${done} of ${sums} sums done`,
  readAloud: 'Read aloud',
  beforeTheFirstSum: 'Twelve sums',
  yourAnswer: 'Your answer',

  /** For the voice and a screen reader. */
  said: {
    add: (first: number, second: number) => `${first} add ${second}?`,
    howManyMore: (first: number, total: number) => `${first} and how many more make ${total}?`,
    countGaps: 'Count the gaps.',
    tapAnswer: (answer: number) => `It is ${answer}. Tap ${answer}.`,
    right: (equation: string) => `Yes: ${equation}`,
  },

  finished: 'All the way round!',
  town: {
    label: (newest: string) => `Your town, round its clock tower. New: ${newest}.`,
    things: {
      house: 'a house',
      flats: 'a tall house',
      shop: 'a shop',
      castle: 'a castle',
      windmill: 'a windmill',
      tent: 'a tent',
      tree: 'an apple tree',
      pine: 'a pine tree',
      flowers: 'some flowers',
      sheep: 'a sheep',
      pond: 'a duck pond',
      fountain: 'a fountain',
      bus: 'a bus',
      sun: 'the sun',
      cloud: 'a cloud',
      balloon: 'a balloon',
      kite: 'a kite',
      birds: 'some birds',
      rainbow: 'a rainbow',
    },
  },
  newSums: 'New today',
  map: 'The map of sums',
  allResults: 'What to practise next, and backups',
  nextPupil: 'Next pupil',
  again: 'Again',
  forGrownUps: 'For grown-ups',

  gate: {
    title: 'For the teacher',
    titleWhenUnsaved: 'For the teacher: answers are not being saved',
    why: 'This keeps children on their own page.',
    wrong: 'Not that. Here is another.',
    goOn: 'Go on',
    back: 'Back to practice',
  },

  /** Shown in place of a tool that keeps records, inside another site's frame. */
  ownTab: {
    tools: {
      lesson: ownTab('The lesson editor'),
      practice: ownTab('Practice'),
      'practice-records': ownTab('The map of sums'),
      'dice-results': ownTab('The class’s table of results'),
    },
    open: 'Open in its own tab',
    kept: 'Records kept in this frame',
    bringAlong:
      'To bring them along, copy all of this, and paste it under “Add results” on the page “Which sums are shaky?”',
  },

  /** What a link's setting must be. */
  accepts: {
    class: 'the whole of a class’s code, as “Set up a tablet” shows it',
    pupil: 'a pupil’s number in the register',
    pupilHere: 'a number in this class',
  },
};

declare global {
  interface Catalogues {
    practice: typeof english;
  }
}

export const practiceWords = catalogue('practice', english);
