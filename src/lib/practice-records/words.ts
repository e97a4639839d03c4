// What a parent can meet on the page of maps, with the class's versions of the same sentences.
// The tools for typing a register keep their English inline.
import { additionWords, nameFact, type Fact, type Family } from '@lib/addition';
import { capitalise, countOf } from '@lib/english';
import { catalogue, listOf } from '@lib/language';

/** A date as the language writes it: `recent` for "today at 9:05", and else "3 December". */
export type When = { readonly date: string; readonly recent: boolean } | 'unknown';

function onDay(when: When): string {
  if (when === 'unknown') return 'on a day when the tablet’s clock was wrong';
  return when.recent ? when.date : `on ${when.date}`;
}

/** No sum is broken across lines. */
const sums = (facts: readonly Fact[]): string =>
  facts.map((fact) => nameFact(fact).replaceAll(' ', '\u00a0')).join(', ');

const missing = (missed: readonly Fact[]): string =>
  missed.length > 0 ? `missed ${sums(missed)}` : 'none missed';

const english = {
  sums,
  pupilsNumbered: (badges: readonly string[]) => `Pupils ${listOf(badges)}`,
  print: 'Print',

  news: {
    notSaved:
      'That could not be saved, because this browser’s storage is full or blocked. Nothing has changed.',
    takenBack: 'What was last added has been taken back.',
    changeTo: (className: string) => `Change to ${className}`,
    undo: 'Undo',
  },

  unsaved: {
    warning:
      'Some answers are not saved, and will go when you leave this page. Hand them over now.',
    handOver: 'Hand them over',
    backUp: 'Save them in a backup',
  },

  summary: {
    nobodyYet: 'For one child at home, or a class on shared tablets.',
    noPractice: 'No practice yet.',
    sets: (sets: number, latest: When) => `${countOf(sets, 'set')}, the latest ${onDay(latest)}.`,
    hasLeft: 'No longer in the class.',
    week: (active: number, pupils: number, devices: number) =>
      `${active} of ${countOf(pupils, 'pupil')} practised in the last seven days${devices > 0 ? `, on ${countOf(devices, 'device')}` : ''}.`,
    wholeClass: 'The whole class',
    classInUse: 'Class in use',
    handOver: 'Hand over results',
    add: 'Add results',
  },

  map: {
    ofPupil: (name: string) => `${name}: map of sums`,
    ofClass: 'The class’s map of sums',
    empty: {
      title: 'Nothing here yet',
      text: 'The map fills in as children practise. Then it lists the sums to teach next, and who needs them.',
      practise: 'Start practising',
    },
    nothingShaky: {
      title: 'Nothing is shaky',
      text: 'Practice will go on bringing in new sums. Any that are missed will be listed here.',
      practise: 'Practise some more',
    },
    haveAClass: 'I have a class',
    getCode: 'Get the code for tablets',
  },

  next: {
    title: 'Teach next',
    titleOf: (family: Family) => `Teach next: ${additionWords.families[family].toLowerCase()}`,
    list: 'Sums to teach next',
    pupils: (pupils: number) => countOf(pupils, 'pupil'),
    marked: 'Marked to come back to',
    unmark: (fact: Fact) => `Unmark ${nameFact(fact)}`,
    practise: 'Practise these sums',
    makeLesson: 'Make a lesson from these',
    project: 'Put these on the projector',
    makeLink: 'Make a practice link',
    makeWorksheet: 'Make a worksheet',
    more: (count: number) => countOf(count, 'more shaky sum'),
  },

  link: {
    asks: (facts: readonly Fact[]) => `This link asks just ${sums(facts)}. It holds no names.`,
    openHere: 'Open it here',
  },

  sets: {
    title: 'Sets',
    when: (when: When) => capitalise(onDay(when)),
    ofSums: (count: number, missed: readonly Fact[]) =>
      `${countOf(count, 'sum')}, ${missing(missed)}`,
    ofGame: (count: number, missed: readonly Fact[]) =>
      `${countOf(count, 'total')} in the game, ${missing(missed)}`,
    showAll: (count: number) => `Show all ${count}`,
    remove: {
      offer: 'Remove',
      title: 'Remove this set?',
      warning: (when: When) =>
        `The set done ${onDay(when)} will go for good, even if it is handed over again.`,
      action: 'Yes, remove it',
      done: 'The set has been removed.',
    },
    moveOne: {
      offer: 'Move',
      title: 'Whose set was it?',
      /** Labels a menu of pupils. */
      field: (when: When) => `The set done ${onDay(when)} goes to`,
      action: 'Move it',
      done: (name: string) => `The set has been moved to ${name}.`,
    },
    moveAll: {
      offer: 'These are all another pupil’s',
      title: 'Whose sets were they?',
      field: (sets: number) => `All ${sets} sets go to`,
      action: 'Move them',
      done: (name: string) => `The sets have been moved to ${name}.`,
    },
    choosePupil: 'Choose a pupil',
  },

  erase: {
    title: (name: string) => `Erase ${name}?`,
    pupil: {
      offer: 'Erase this pupil',
      warning: (sets: number) =>
        `They will leave the register, and their name and ${countOf(sets, 'set')} will go for good, even if they are handed over again. Other tablets and saved files keep their own copies. To keep a leaver’s record, remove them under “Pupils and names” instead.`,
      action: 'Yes, erase them',
      done: 'Their name and results have been erased.',
    },
    /** A class, or the practice at home. */
    all: {
      warning:
        'All its names and results will go from this device. Only a backup or another tablet could bring them back.',
      action: 'Yes, erase it',
      done: (name: string) => `${name} has been erased.`,
    },
  },

  tools: {
    atHome: {
      title: 'At school',
      setUp: 'Set up a class',
      join: 'Join a class',
      erase: 'Erase this practice',
    },
    inClass: {
      title: 'The class',
      setUp: 'Set up another class',
      join: 'Join another class',
      erase: 'Erase the class',
    },
    tablet: 'Set up a tablet',
    register: 'Pupils and names',
    keepSafe: 'Keep it safe',
    backUp: 'Save a backup',
    exportCsv: 'Export CSV',
    aboutBackups:
      'A backup holds every class on this device, with its names, marked sums and dice results.',
  },

  /** The start of a file's name, with hyphens for spaces. The date follows. */
  files: {
    results: (classCode: string) => `practice-${classCode}`,
    backup: 'round-the-clock-backup',
  },

  /** The headings of the exported table, and what its cells say of each sum. */
  csv: {
    pupil: 'Pupil',
    name: 'Name',
    sets: 'Sets',
    last: 'Last practised',
    shakySums: 'Shaky sums',
    counts: {
      'not met': 'Facts not met',
      shaky: 'Facts shaky',
      'getting there': 'Facts getting there',
      known: 'Facts known',
    },
    standings: {
      'not met': 'not met',
      shaky: 'shaky',
      'getting there': 'getting there',
      known: 'known',
    },
  },

  /** What else a backup brings. */
  ownLessons: (titles: readonly string[]) =>
    `${countOf(titles.length, 'lesson')} of your own: ${listOf(titles.map((title) => `“${title}”`))}.`,

  /** With none finished, there is still the lesson that was left part-way. */
  lessonsTaught: (lessons: number) =>
    lessons > 0
      ? `${countOf(lessons, 'lesson')} of the three weeks, ticked as taught.`
      : 'Your place in the three weeks of lessons.',

  takeBack: {
    offer: 'Take back what was last added',
    title: 'Take back what was last added?',
    warning: (sets: number, newClasses: number, others: boolean) =>
      `It brought or changed ${listOf([
        countOf(sets, 'set'),
        ...(newClasses > 0 ? [countOf(newClasses, 'whole class', 'whole classes')] : []),
        ...(others ? ['some dice results or lessons'] : []),
      ])}. To have them again, you would need the same file or link.`,
    action: 'Yes, take it back',
  },
};

declare global {
  interface Catalogues {
    practiceRecords: typeof english;
  }
}

export const recordsWords = catalogue('practiceRecords', english);
