import { aNumber, countOf } from '@lib/english';
import { catalogue, listOf } from '@lib/language';

/** A team's name is plural: "Owls win!" */
const english = {
  name: 'Team race',
  standIns: ['Foxes', 'Owls', 'Otters', 'Hares', 'Robins', 'Badgers'],
  opening: {
    whoStarts: 'Who starts?',
    how: 'The highest total goes first.',
    first: (team: string) => `${team} go first.`,
    tie: (teams: string[]) => `${listOf(teams)} tie, and throw again.`,
  },
  toThrow: (team: string) => `${team} to throw`,
  round: (round: number, rounds?: number) => `Round ${round}${rounds ? ` of\u00a0${rounds}` : ''}`,
  queued: (dice: string) => `Next throw: ${dice}`,
  weNeed: (need: number) => `We need ${aNumber(need)}`,
  teamNeeds: (team: string, need: number) => `${team} need ${aNumber(need)}.`,
  isItOurs: 'Is it our number?',
  canWeMake: 'Can we make our number?',
  move: {
    toHour: (hour: number) => `Yes! Move to ${hour} o’clock`,
    run: (length: number) => `Yes! A run of ${length}`,
    crossOff: (numbers: readonly number[]) => `Yes! Cross off ${listOf(numbers)}`,
    miss: 'Not this time',
    stillNeed: (need: number) => `We still need ${aNumber(need)}`,
    last: 'That is the last number.',
    sameDice: (need: number) => `Can the same dice make ${aNumber(need)}?`,
  },
  forward: {
    total: 'Show the total',
    check: 'Check it',
    move: 'Show the move',
    findOut: 'Find out',
    result: 'Show the result',
    race: 'Back to the race',
  },
  result: {
    alone: (numbers: number) => `We crossed off ${countOf(numbers, 'number')}!`,
    hour: (hour: number) => `We reached ${hour} o’clock!`,
    draw: 'A draw: everyone shares the win!',
    winner: (team: string) => `${team} win!`,
    winners: (teams: string[]) => `${listOf(teams)} share the win!`,
    /** In place of names that there is no room for. The table under it marks the winners. */
    manyWinners: (teams: number) => `${teams} teams share the win!`,
    scores: 'Numbers crossed off',
    partWay: (team: string) => `Turns were unequal: ${team} were part-way through one.`,
    oneMore: (teams: string[]) => `Turns were unequal: ${listOf(teams)} had one more.`,
    manyHadMore: (teams: number) => `Turns were unequal: ${teams} teams had one more.`,
    choices: 'or press forward for choices',
  },
  tally: {
    headline: 'Our totals',
    throws: (throws: number) => countOf(throws, 'throw'),
    line: 'The line shows what to expect',
    picture: (counts: string) => `Times each total was thrown. ${counts}`,
    pyramid: 'Show the pyramid',
  },
  teams: { all: 'Teams', needs: 'needs', down: 'on the way down' },
  tools: {
    cancel: 'Cancel chosen dice',
    tally: 'Tally',
    again: 'Race again',
    finish: 'Finish now',
  },
  settings: {
    nameOf: (team: number) => `Name of team ${team}`,
    quick: 'Quick pace: skip the questions',
    keep: 'Keep this race',
    restart: 'Start new race',
  },
  /** Ends "The link’s “throws” setting was ignored: it must be …". */
  fitting: (kit: string, stray: string) => `throws of ${kit}, not ${stray}`,
  saved: {
    finished: 'finished',
    round: (round: number, rounds?: number) =>
      `round ${round}${rounds ? ` of\u00a0${rounds}` : ''}`,
  },
};

declare global {
  interface Catalogues {
    race: typeof english;
  }
}

export const words = catalogue('race', english);
