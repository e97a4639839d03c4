import { catalogue, rich, type Drawn } from '@lib/language';

const english = {
  summary: 'The two-dice race from 1 to 12: rules, odds, a game and lessons.',
  socialCard: 'A blue die and an amber die beside a clock face',
  skip: 'Skip to the content',
  siteLinks: 'Site',
  menu: 'Menu',
  more: 'More',
  onThisPage: 'On this page',
  throughGuide: 'Through the guide',
  previous: 'Previous',
  next: 'Next',
  everyPage: 'Every page',
  footer: (name: Drawn) =>
    rich`${name} is a traditional race with two dice. This guide is free to use and to copy, with no accounts, cookies or tracking.`,
  /** The page itself gives the name, such as "The game". */
  needsJavaScript: (name: string) =>
    `${name} needs JavaScript, which is switched off in this browser.`,
  /** In place of a tool. The browsers are named like "Safari 15.4, Chrome 100, Firefox 102". */
  tooOld: (browsers: string) => `This part needs a newer browser: ${browsers} or later.`,
  /** In place of a page that was opened as a file. */
  fromFolder: {
    title: 'These pages need a web server',
    openFile: (fileName: string) =>
      `To play or teach from this folder, open ${fileName}. It holds the lessons, the classroom, practice, the game and the 36 throws.`,
    serve: 'For the whole guide, put this folder on a web server, or run “npm start”.',
  },
  sections: {
    play: 'Play',
    explore: 'Explore the chances',
    otherDice: 'With other dice',
    read: 'Read',
    teach: 'Teach',
  },
  pages: {
    '/play/': 'Play',
    '/play/young/': 'With a young child',
    '/centennial/': 'Centennial',
    '/what-if/': 'Other dice',
    '/explore/': '36 throws',
    '/simulate/': 'Simulator',
    '/experiment/': 'Experiment',
    '/rules/': 'Rules',
    '/examples/': 'Examples',
    '/odds/': 'Odds',
    '/variants/': 'Variants',
    '/tips/': 'Tips',
    '/faq/': 'Questions',
    '/history/': 'History',
    '/glossary/': 'Glossary',
    '/about/': 'About',
    '/teach/': 'Teach',
    '/classroom/': 'Classroom',
    '/practise/': 'Practise',
    '/lesson/': 'Start a lesson',
    '/teach/mine/': 'Your lessons',
    '/teach/class/': 'Your class',
    '/print/': 'Printables',
  },
  /** What each page is for, in one short line. */
  purposes: {
    '/play/': 'With friends, or the computer',
    '/play/young/': 'Big dice, and nothing to read',
    '/centennial/': 'The three-dice game, up and back',
    '/what-if/': 'Choose any dice, and see the odds',
    '/explore/': 'See which throws make a number',
    '/simulate/': 'How long is the wait for a 12?',
    '/experiment/': 'Which totals come up most?',
    '/rules/': 'How to play',
    '/examples/': 'Tricky throws, and a referee',
    '/odds/': 'The exact chance of each number',
    '/variants/': 'Shorter games and house rules',
    '/tips/': 'For players and parents',
    '/faq/': 'Quick answers',
    '/history/': 'Where the game comes from',
    '/glossary/': 'What the words mean',
    '/about/': 'Sources, privacy and reuse',
    '/teach/': 'Choose a lesson plan, by age',
    '/lesson/': 'Play a whole plan on the projector',
    '/teach/mine/': 'Change a plan, or write your own',
    '/classroom/': 'Just a race or sums, on the projector',
    '/practise/': 'Twelve sums for one child',
    '/teach/class/': 'Which sums are shaky, and for whom',
    '/print/': 'Boards, score sheets and worksheets',
  },
  offline: {
    onDevice: 'On this device',
    saving: 'Saving the site for offline use…',
    stay: 'Stay on the site until this says that it is ready. It needs JavaScript.',
    onStick: 'On a memory stick',
    oneFile:
      'One small file holds the lessons, the classroom, practice, the game and the 36 throws. Double-click it on any computer, with no internet and nothing to install.',
    download: 'Download the file',
    /** A link at the foot of a translated page. */
    asOneFile: 'Download as one file, to use with no internet',
    eachLanguage: 'Another language is saved when you open one of its pages.',
    otherFiles: 'In other languages:',
  },
  notFound: {
    title: 'Page not found',
    heading: 'A miss: there is no page here',
    description: 'This address does not lead to a page of the Round the Clock guide.',
    lead: 'A miss costs nothing. Check the address, use Search, or throw again with one of these.',
    play: { title: 'Play a game', note: 'Against the computer, or with friends.' },
    rules: { title: 'Learn the rules', note: 'Eight steps, with every ruling.' },
    explore: { title: 'See all 36 throws', note: 'Why a 6 is easy and a 12 is not.' },
  },
};

declare global {
  interface Catalogues {
    site: typeof english;
  }
}

export const siteWords = catalogue('site', english);
