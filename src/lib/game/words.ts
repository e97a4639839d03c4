import type { DiceKind, Outcome } from '@lib/engine';
import { aNumber, capitalise, countOf } from '@lib/english';
import { catalogue, formatShort, listOf } from '@lib/language';
import type { Range } from '@lib/rules';

/** Whom a sentence is about. With `you`, it speaks to them, in the second person. */
export interface Player {
  readonly name: string;
  readonly you: boolean;
}

type Players = readonly Player[];
type Numbers = readonly number[];
export type Tally = Readonly<Record<Outcome, number>>;

/** A solo game's score. One that was finished has no `numbers`. */
export interface Score {
  readonly throws: number;
  readonly numbers?: number;
}

const does = ({ name, you }: Player, verb: string, ending: string = 's'): string =>
  `${name} ${verb}${you ? '' : ending}`;
const whose = ({ name, you }: Player): string => (you ? 'Your' : `${name}’s`);
const to = ({ name, you }: Player, said: string): string =>
  you ? capitalise(said) : `${name}, ${said}`;
const all = (players: Players): string =>
  listOf(players.map(({ name, you }, index) => (you && index > 0 ? 'you' : name)));
const tallied = ({ won, lost, shared }: Tally): string =>
  `won ${won}, lost ${lost}${shared ? `, shared ${shared}` : ''}`;
const scored = ({ throws, numbers }: Score): string =>
  `${numbers === undefined ? '' : `${countOf(numbers, 'number')} in `}${countOf(throws, 'throw')}`;

// `making` is a label such as "1 + 4 = 5" or "5 on a die". A `percent` is already written out.
const english = {
  /** For a seat whose name is left blank. */
  names: {
    you: 'You',
    computer: 'Computer',
    nthPerson: (nth: number) => `Player ${nth}`,
    nthComputer: (nth: number) => `Computer ${nth}`,
    namedComputer: (name: string) => `${name} (computer)`,
    computerTag: 'computer',
  },
  status: {
    turn: (player: Player) => `${whose(player)} turn`,
    opening: (player: Player) => `${whose(player)} throw to start`,
    claim: (player: Player) => `${whose(player)} chance to claim`,
    over: 'Game over',
    throwOfThree: (nth: number) => `Throw ${nth} of 3`,
    round: (nth: number, rounds: number) => `Round ${nth} of ${rounds}`,
    throws: (throws: number) => countOf(throws, 'throw'),
    needs: (player: Player, need: number) => `${does(player, 'need')} ${need}`,
  },
  start: {
    highest: 'Everyone throws once. The highest total starts.',
    runs: 'Make 1, then 2, then 3, as far as one throw goes. Use any one die, or add them.',
    firstHit: (dice: number) =>
      `A\u00a01 on ${['the die', 'either die', 'any die'][dice - 1]} is a hit.`,
  },
  events: {
    threw: ({ name }: Player, dice: Numbers) => `${name} threw ${listOf(dice)}.`,
    misses: (player: Player) => `${does(player, 'miss', 'es')}.`,
    passes: (player: Player) => `${does(player, 'pass', 'es')}.`,
    movesTo: (player: Player, hour: number) => `${does(player, 'move')} to ${hour} o’clock.`,
    crossesOff: (player: Player, numbers: Numbers) =>
      `${does(player, 'cross', 'es')} off ${listOf(numbers)}.`,
    crossesOffRun: (player: Player, first: number, last: number) =>
      `${does(player, 'cross', 'es')} off ${first} to ${last}.`,
    crossesOffAndBack: (player: Player, first: number, top: number, last: number) =>
      `${does(player, 'cross', 'es')} off ${first} to ${top} and back to ${last}.`,
    overlooked: (number: number, making: string) => `The dice made ${number}: ${making}.`,
    overlookedToo: (number: number, making: string) => `The dice made ${number} too: ${making}.`,
    claims: (player: Player, number: number, making: string) =>
      `${does(player, 'claim')} the overlooked ${number}: ${making}.`,
    makes: (player: Player, total: number) => `${does(player, 'make')} ${total}.`,
    starts: (player: Player) => `${does(player, 'start')}, with the highest throw.`,
    tie: (players: Players) => `${all(players)} tie, and throw again.`,
    doubleStepOn: 'Rule changed: the double step is allowed from the next throw.',
    doubleStepOff: 'Rule changed: one number per throw from the next throw.',
    stopped: 'The game was finished early.',
  },
  /** Beside a player's clock, where there is room for about three words. */
  lastPlay: {
    total: (total: number) => `Total ${total}`,
    claimed: (number: number) => `Claimed the ${number}`,
    movedTo: (hour: number) => `Moved to ${hour}`,
    run: (length: number) => `A run of ${length}`,
  },
  waiting: {
    /** Beside a player's clock. */
    tries: (tries: number, need: number) => `${tries} tries for the ${need}`,
    close: (total: number) => `${capitalise(aNumber(total))}: so close!`,
    rare: (need: number, throws: number) =>
      `Only about 1 throw in ${throws} makes ${aNumber(need)}.`,
    atLast: (tries: number) => `At last, after ${tries} tries!`,
  },
  controls: {
    details: 'Odds and log',
    stepNote: 'Off: dice that show your number and the next cross off both.',
    roll: (dice: number) => `Roll ${['one die', 'two dice', 'three dice'][dice - 1]}`,
    hurry: 'Keep throwing until someone hits',
    stop: 'Stop',
    offer: 'You have a game to finish.',
    resume: 'Continue',
    startAgain: 'Start again',
    playAgain: 'Play again',
    newGame: 'New game',
    undo: 'Undo',
    sound: 'Sound',
    review: 'See the charts',
    screenThrows: ({ name }: Player) => `The screen throws for ${name}`,
    throwing: ({ name }: Player) => `${name} is throwing`,
    lookFor: (player: Player, need: number) => to(player, `look for ${aNumber(need)}`),
    tapIn: (player: Player) => to(player, 'throw and tap in your dice'),
  },
  young: {
    page: {
      title: 'Play with a young child',
      description:
        'A dice race to 6 for a young child and a grown-up, on one phone. Big dice, an animal each, and nothing to read.',
    },
    name: 'The game',
    invitation: 'Big dice, an animal each, and a race to 6.',
    animals: {
      fox: 'Fox',
      owl: 'Owl',
      frog: 'Frog',
      cat: 'Cat',
      rabbit: 'Rabbit',
      bear: 'Bear',
      pig: 'Pig',
      panda: 'Panda',
    },
    whoPlays: (goal: number) => `Who is racing to ${goal}?`,
    changeAnimal: (nth: number) => `Another animal for player ${nth}`,
    tapDice: 'Tap the dice to start',
    leave: 'Leave the game',
    choices: 'For grown-ups',
    moreChoices: 'More players and other choices',
    people: 'People playing',
    computer: 'The computer plays too',
    goal: 'Race to',
    realDice: 'We have real dice',
    whoReads: ({ name }: Player) => `${name} reads the dice`,
    readings: { site: 'No', taps: 'Taps the one that counts', total: 'Gives the total' },
    found: (number: number) => `${capitalise(aNumber(number))}!`,
    added: (first: number, second: number, total: number) =>
      `${first} and ${second} make ${total}!`,
    miss: 'Not this time',
    find: (need: number) => `Can you tap ${aNumber(need)}?`,
    notThere: 'Not there',
    wins: ({ name }: Player) => `${name} went all the way!`,
    gotTo: ({ name }: Player, number: number) => `${name} got to ${number}`,
    stillLooking: ({ name }: Player) => `${name} was still looking for a 1`,
    again: 'Again',
    longer: (goal: number) => `Race to ${goal}`,
  },
  stage: { check: 'Check it', tapIn: 'Tap in the dice' },
  questions: {
    total: (player: Player) => to(player, 'how many altogether?'),
    verdict: (need: number) => `You need ${aNumber(need)}. Hit or miss?`,
    make: (player: Player, need: number) => to(player, `which dice make ${need}?`),
    claim: (player: Player, need: number) =>
      to(player, `you need ${need} too. Can these dice make it?`),
    offerClaim: (player: Player, need: number, making: string) =>
      to(player, `the ${need} was overlooked: ${making}. Claim it?`),
  },
  answers: {
    hit: 'Hit',
    miss: 'Miss',
    die: (die: string, face: number) => `${die}: ${face}`,
    makes: (need: number) => `That makes ${need}`,
    pass: 'Pass',
    claim: (need: number) => `Claim the ${need}`,
    noClaim: 'No claim',
    letGo: 'Let it go',
  },
  hints: {
    addingZero: 'Adding 0 changes nothing. What is on the other die?',
    countTogether: (from: number, rest: Numbers) =>
      `Let’s count on together. Say ${from}, then ${rest.join(', ')}.`,
    oneDie: 'That is just one die.',
    close: 'Very close!',
    again: 'Have another go.',
    countOn: (from: number, more: number) => `Start at ${from} and count on ${more} more.`,
    totalCounts: (total: number) => `The total counts too. It is ${total}. What do you need?`,
    lookAtDice: (need: number) => `Look at each die first. Can you see ${aNumber(need)}?`,
    lookAtAll: (total: number, need: number) =>
      `Look at each die first, then the total, ${total}. Is any of them ${aNumber(need)}?`,
    onlyTotal: (total: number, need: number) =>
      `Only the total counts now. Is ${total} the same as ${need}?`,
    pickFirst: (need: number) => `First tap the die, or the dice, that make ${need}.`,
    wrongDie: (face: number, need: number) =>
      `That die shows ${face}, not ${need}. Try another way.`,
    wrongSum: (making: string, need: number) => `${making}, not ${need}. Try another way.`,
    lookAgain: (need: number) => `Look again. These dice can make ${aNumber(need)}.`,
  },
  ending: {
    wins: (player: Player) => `${does(player, 'win')}!`,
    share: (players: Players) => `${all(players)} share the win!`,
    firstToCrossOff: (goal: number) => `First to cross off ${goal}.`,
    firstToReach: (hour: number) => `First to reach ${hour} o’clock.`,
    firstBack: (goal: number) => `First to go up to ${goal} and back to 1.`,
    numbersInRounds: (numbers: number, rounds: number) =>
      `${countOf(numbers, 'number')} crossed off in ${countOf(rounds, 'round')}.`,
    hoursInRounds: (hours: number, rounds: number) =>
      `${countOf(hours, 'hour')} moved in ${countOf(rounds, 'round')}.`,
    numbersAtStop: (numbers: number) =>
      `${countOf(numbers, 'number')} crossed off when play stopped.`,
    hoursAtStop: (hours: number) => `${countOf(hours, 'hour')} moved when play stopped.`,
    stillNeeded: ({ name }: Player, need: number, way?: 'up' | 'back') =>
      `${name} still needed ${aNumber(need)}${way ? `, on the way ${way}` : ''}.`,
    finished: (throws: number) => `Finished in ${scored({ throws })}!`,
    timeUp: (score: Score) => `Time’s up: ${scored(score)}`,
    slowerGames: (percent: string, goal: number, stepRule: string) =>
      `${capitalise(percent)} of games to ${goal} take longer (${stepRule}).`,
    slowerOtherGames: (percent: string) =>
      `${capitalise(percent)} of games under these rules take longer.`,
    /** To someone who has lost to the computer. */
    allLuck: 'It is all luck. The next game could be yours.',
    newBest: 'That is a new personal best.',
  },
  records: {
    onDevice: (tally: Tally) => `${capitalise(tallied(tally))} on this device.`,
    underTheseRules: (tally: Tally) => `${capitalise(tallied(tally))} under these rules.`,
    noneUnderTheseRules: 'No games under these rules yet.',
    underOtherRules: (tally: Tally) => `Under other rules: ${tallied(tally)}.`,
    noBest: 'No personal best under these rules yet.',
    best: (score: Score, dice: DiceKind) =>
      `Personal best${dice === 'random' ? '' : ` with ${dice} dice`}: ${scored(score)}.`,
    stands: 'This game was counted when it first ended, and that result stands.',
    hindsight: 'Undo was used around a change of rule, so this game is not counted.',
    uncounted: {
      chosen: 'Games with chosen dice are not counted.',
      real: 'Games with real dice are not counted.',
    },
    reset: 'Reset the record',
    restore: 'Restore the record',
    askReset: 'Reset the record?',
    confirmReset: 'Reset it',
    othersStay: 'Records under other rules will stay.',
  },
  saves: {
    title: 'Unfinished games',
    withRealDice: (rules: string) => `${rules}, real dice`,
    players: all,
    trial: 'This one is for trying things out, and is not saved.',
    playInFull: 'Play a full game this way',
  },
  log: {
    title: 'Game log',
    order: 'Newest first.',
    empty: 'Nothing has happened yet.',
    showLast: (events: number) => `Show only the last ${events}`,
    showAll: (events: number) => `Show all ${countOf(events, 'event')}`,
  },
  odds: {
    perThrow: 'Chance per throw',
    number: 'Number',
    ways: 'Ways',
    chance: 'Chance',
    title: 'Live odds',
    notYet: 'The odds appear once we know who starts.',
    exact: 'The exact chance of winning from here.',
    sharedWin: 'A shared win is split equally.',
    assumption: 'The odds assume that nobody overlooks a number.',
    over: 'The game is over.',
    throwsLeft: (mean: number) =>
      `From here, it takes ${countOf(mean, 'more throw')} on average to finish.`,
    outOfReach: (rounds: number) =>
      `With ${countOf(rounds, 'round')} left, the clock is out of reach. See how far you can get.`,
    finishing: (rounds: number, percent: string) =>
      `With ${countOf(rounds, 'round')} left, the chance of finishing is ${percent}.`,
  },
  review: {
    title: 'How the game went',
    whoseDice: 'Whose dice?',
    race: 'The race',
    scores: (throws: number, scores: readonly { player: Player; made: number }[]) =>
      `After ${countOf(throws, 'throw')} in all: ${scores.map(({ player, made }) => `${player.name} had made ${made}`).join('; ')}.`,
    waits: (player: Player) => `${whose(player)} wait for each number`,
    longest: (throws: number, need: number, mean: number) =>
      `The longest was ${countOf(throws, 'throw')} for the ${need}, whose mean is ${formatShort(mean)}.`,
    cutShort: (need: number) => `The wait for ${need} was cut short.`,
    noThrows: 'The game ended before a throw.',
    totals: (player: Player) => `${whose(player)} totals`,
    axes: { throws: 'Throws', hours: 'Hours moved', made: 'Crossed off', need: 'Number needed' },
    series: { thisGame: 'This game', mean: 'Mean', thrown: 'Thrown' },
    cheats: 'Does the computer cheat?',
    fair: 'No. The screen’s dice are fixed before the game starts, and take no notice of whose turn it is or what they need. Compare its totals with yours: one game is a small sample, so expect both to be ragged.',
  },
  settings: {
    title: 'Players and rules',
    readyMade: 'Ready-made games',
    presets: {
      standard: 'Standard',
      doubleStep: 'Double step',
      quick: 'Quick to 6',
      young: 'Clock face to 6',
      centennial: 'Centennial',
      solo: 'Solo',
    },
    more: 'More choices',
    youngGame: 'With a young child? Try the game with big dice.',
    pace: 'Pace',
    paces: { slow: 'Slow', steady: 'Steady', quick: 'Quick' },
    length: (throws: number) => `About ${countOf(throws, 'throw')}`,
    time: (duration: string, seconds: number) => `${duration} at ${seconds} seconds a throw`,
    cancel: 'Cancel',
    start: 'Start game',
    linkNote: 'The link holds these settings, but never the names.',
  },
  seats: {
    title: 'Players',
    seat: (nth: number) => `Seat ${nth}`,
    name: (nth: number) => `Name of player ${nth}`,
    kind: (nth: number) => `Player ${nth} is a`,
    kinds: { person: 'Person', computer: 'Computer' },
    remove: (nth: number) => `Remove player ${nth}`,
    reads: 'I’ll read the dice',
    namedComputer:
      'The screen will throw for this computer. Choose Person if they are at the table.',
    kept: 'The other players are kept. Choose another game above to bring them back.',
    add: 'Add a player',
    limits: (players: number, characters: number) =>
      `Up to ${players}, with names of up to ${characters} characters.`,
  },
  link: {
    /** What the `seats` setting must be. The letters stay the same in every language. */
    seats:
      'a letter for each seat, six at most: p for a person, r for one who reads the dice, c for a computer',
    unseated: ({ min, max }: Range) =>
      `The link’s “players” and “computers” were ignored: together they must make ${min} to ${max}.`,
  },
};

declare global {
  interface Catalogues {
    game: typeof english;
  }
}

export const words = catalogue('game', english);
