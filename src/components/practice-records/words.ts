// The page of maps: handing results over, taking them in, and a class's list of pupils.
import type { Fact } from '@lib/addition';
import { countOf, formFor } from '@lib/english';
import { catalogue, listOf, rich, type Drawn, type Markup } from '@lib/language';
import { recordsWords } from '@lib/practice-records';

/** `dates` is written by the browser, such as "4 – 8 January". It is left out if a clock was wrong. */
const dated = (counted: string, dates?: string): string =>
  dates ? `${counted}, ${dates}` : counted;

const parts = (numbers: readonly number[]): string =>
  numbers.length > 12
    ? `${numbers.length} parts, from part ${numbers[0]}`
    : `${formFor(numbers.length, 'part')} ${listOf(numbers)}`;

const english = {
  page: {
    title: 'Which sums are shaky?',
    description:
      'See which addition facts your child knows and which to practise next, and hand the results to a teacher, with no account or server.',
    marks: 'What the marks mean',
    firstTry: (link: Markup) =>
      rich`Children ${link('practise')} twelve sums at a time, and only their first try at each counts.`,
    known: (bold: Markup) =>
      rich`${bold('Known:')} it came quickly and unaided on two separate days. Quickly is judged by the child’s own pace, and no timer is ever shown.`,
    gettingThere: (bold: Markup) =>
      rich`${bold('Getting there:')} it was right last time. A slow right answer is never shaky.`,
    shaky: (bold: Markup) =>
      rich`${bold('Shaky:')} it was missed, and has not yet been right on a later day.`,
  },

  /** Starts "… could not be loaded". */
  dialog: 'That dialog',

  send: {
    by: 'Hand over by',
    ways: { code: 'QR code', link: 'Link', file: 'File' },
    code: 'QR code of these results',
    part: {
      code: (number: number, of: number) => `QR code ${number} of ${of}.`,
      link: (number: number, of: number) => `Link ${number} of ${of}.`,
    },
    holds: (sets: number, dates?: string) => `${dated(countOf(sets, 'set'), dates)}.`,
    share: 'Share the file',
    save: 'Save the file',
    what: 'What to send',
    whatIsNew: 'What is new',
    everything: (sets: number) => `Everything (${countOf(sets, 'set')})`,
    how: {
      code: 'Read it with the camera of the device that gathers the results. It holds no names.',
      link: 'Open it on the device that gathers the results. In a Home Screen app, paste it under “Add results”. It holds no names.',
      file: 'It holds the whole class, with any names. Open it on the other device under “Add results”.',
    },
    nothingNew: 'Nothing is new since the last hand-over, so this is everything.',
    fileIsQuicker: 'For this much, a file is quicker.',
    otherClasses: (names: readonly string[]) =>
      `This device also has practice to hand over for ${listOf(names)}. Change to that class next.`,
    back: 'Back',
    next: { code: 'Next code', link: 'Next link' },
    arrived: 'It has been added',
    done: 'Handed over. They are kept here too.',
  },

  add: {
    how: 'From another tablet, or from a backup. If it shows a QR code, just point this device’s camera at it.',
    howInApp:
      'From another tablet, or from a backup. Copy a link and paste it here: tapping it, or reading its QR code, opens the browser instead of this app.',
    open: 'Open a file',
    paste: 'Or paste a link',
    notAdded: 'That was not added.',
  },

  /** Why a file or a link was refused. */
  refusals: {
    empty: 'There is nothing in it.',
    foreign:
      'It is not a file or link of practice results. Make one on the tablet, under “Hand over results”. If your mail has hidden the link inside one of its own, open it instead of pasting it.',
    cutOff: 'It has been cut off before its end. Copy the whole of it again, or use a file.',
    damaged: 'It has been damaged or changed since it was made. Make it again on the tablet.',
    newer: 'It was made by a newer version of this site. Reload this page, and try again.',
    tooLarge: 'It is over 50 MB, which is far more than a browser can hold.',
    unreadable: 'The file could not be opened. Is it still there?',
  },

  arrival: {
    title: 'Results have arrived',
    refused: 'This link could not be read',
    unchanged: 'Nothing here has changed.',
    part: (number: number, of: number) => `This is part ${number} of ${of}.`,
    gap: (sets: number) =>
      `That tablet also has ${countOf(sets, 'earlier set')} not found here. On it, hand over “Everything”.`,
    nothingNew: 'There is nothing new here.',
    thenBackUp: 'Then save a backup, as this browser may erase the class after a week',
    makeRoom: 'Make room by erasing an old class, or use another device.',
    accept: 'Add these results',
    wrongApp:
      'Is your class in a Home Screen app? That keeps its own results. Copy this link, open the app, and paste it under “Add results”.',
    added: (sets: number) => `Added ${countOf(sets, 'set')}.`,
    moved: (sets: number) => `Moved ${countOf(sets, 'set')}.`,
    upToDate: 'The class is up to date.',
    backedUp: 'A backup has gone to your downloads.',
  },

  /** A hand-over that takes several codes or links. */
  parts: {
    all: (of: number) => `That makes all ${of} parts.`,
    some: (have: readonly number[], missing: readonly number[], of: number) =>
      `Here: ${parts(have)}, of ${of}. Missing: ${parts(missing)}.`,
    unfinished: 'A hand-over is not finished.',
    stopWaiting: 'Stop waiting',
  },

  /** Where arriving results are to go. */
  place: {
    from: (name: Drawn) => rich`From ${name}.`,
    fromStranger: (name: Drawn) => rich`From ${name}, which is not a class on this device.`,
    fromNamesake: (name: Drawn) =>
      rich`From ${name}, which has the code of a class on this device, but may be another class.`,
    ask: 'Where do they belong?',
    hint: 'Put them together only if these are the same pupils. Those with no name are matched by number.',
    withClass: (className: string) => `Put them with ${className}`,
    ownChild: 'Keep them as my own child’s',
    apart: 'Keep them apart',
    alreadyHere: (owners: readonly { sets: number; pupil: string; className: string }[]) =>
      `Already on this device: ${listOf(
        owners.map(
          ({ sets, pupil, className }) => `${countOf(sets, 'set')} under ${pupil}, in ${className}`,
        ),
      )}.`,
    whose: 'Whose are they?',
    askMove: 'What about those that are here already?',
    move: (pupil: string) => `Move them to ${pupil}`,
    leave: 'Leave them where they are',
    clashes: (names: readonly { here: string; theirs: string }[]) =>
      `Named differently: ${listOf(names.map(({ here, theirs }) => `${here} here is ${theirs} there`))}.`,
    theirNames: 'Use the other device’s names',
  },

  /** What adding them will change. `pupils` is a ready-made list of one name or more. */
  changes: {
    fresh: (sets: number, pupils: string, dates?: string) =>
      `${dated(countOf(sets, 'new set'), dates)}: ${pupils}.`,
    late: (pupils: string) => `Kept but not counted, having left the class: ${pupils}.`,
    moves: (sets: number, from: string, to: string) =>
      `Moves ${countOf(sets, 'set')} from ${from} to ${to}.`,
    removes: (sets: number, pupils: string) =>
      `Removes ${countOf(sets, 'set')}, as on the other device: ${pupils}.`,
    joins: (pupils: string) => `Joins: ${pupils}.`,
    comesBack: (pupils: string) => `Comes back: ${pupils}.`,
    leaves: (pupils: string) => `Leaves: ${pupils}.`,
    named: (pupils: string) => `Named: ${pupils}.`,
    renamed: (was: string, now: string) => `${was} becomes ${now}.`,
    newClass: (pupils: number, names: number) =>
      `A new class here, with ${countOf(pupils, 'pupil')} and ${countOf(names, 'name')}.`,
    title: (title: string) => `The class is named ${title}.`,
    marks: (facts: readonly Fact[]) => `Marked to come back to: ${recordsWords.sums(facts)}.`,
    remembered: (className: string) => `From now on, results of ${className} go to this class.`,
    alreadyHere: (sets: number) => `Already here: ${countOf(sets, 'set')}.`,
    removedHere: (sets: number) => `Left out, having been removed here: ${countOf(sets, 'set')}.`,
    oldRegister:
      'That device has an old register, and needs the code from “Set up a tablet” again.',
  },

  join: {
    field: 'The code from “Set up a tablet” on the teacher’s device',
    action: 'Join',
    mistyped:
      'That is not a class’s code. It must be the whole of a class’s code, as “Set up a tablet” shows it.',
    done: (code: string) => `This device now belongs to class ${code}.`,
  },

  tablets: {
    first: (className: string) =>
      `Open this once on each tablet, so that they all belong to ${className}. It holds no names.`,
    again: 'Open this on each tablet, so that it knows who has joined or left. It holds no names.',
    byHand: (code: Drawn) =>
      rich`Or open this page there, choose “Join a class”, and type ${code}.`,
    behind: 'Pupils have joined or left, so each tablet needs the new register.',
    show: 'Show its code',
    allHaveIt: 'They all have it',
  },

  pupils: {
    title: 'Pupil by pupil',
    known: (sums: number) => `${sums} known`,
    noPractice: 'No practice yet',
    shaky: (facts: readonly Fact[]) => `Shaky: ${recordsWords.sums(facts)}`,
    leavers: (count: number) => `No longer in the class: ${count}`,
  },
};

declare global {
  interface Catalogues {
    recordsPage: typeof english;
  }
}

export const pageWords = catalogue('recordsPage', english);
