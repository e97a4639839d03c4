import { roundOf, type Move } from '@lib/game';
import { isHit, sum, totalOf, type Throw } from '@lib/rules';
import * as text from '@lib/text';
import { huntStep, stillToFind, type Hunt } from './hunt';
import { teamNames, type Lesson } from './lesson';
import {
  addendsOf,
  currentSum,
  isAnswered,
  SUM_KIND_NAMES,
  type Practice,
  type Sum,
} from './practice';
import { raceForward, viewRace, type Race, type RaceView } from './race';

/** The words of one step, and the sum on show. It never holds an answer that is not yet due. */
export interface Scene {
  /** Where we are, such as the round. */
  readonly context?: string;
  readonly headline: string;
  readonly line?: string;
  /** What the next press will do. Undefined at the end. */
  readonly forward?: string;
  readonly sum?: Sum;
  /** Which throw of the activity this is. Two in a row may show the same dice. */
  readonly throwNumber?: number;
  /** The team that threw. */
  readonly team?: string;
  readonly answered?: boolean;
  /** The move that has just been played. */
  readonly move?: Move;
}

const ASK_TOTAL = 'How many altogether?';

function strategyOf({ kind, dice }: Sum, swapped: boolean = false): string {
  if (kind === 'one') return text.patternOf(dice[0]);
  if (kind === 'missing') return text.missingAddendStrategy(dice);
  const pastTen = kind === 'pastTen' && totalOf(dice) > 10;
  const [first, second] = swapped ? [dice[1], dice[0]] : dice;
  return pastTen ? text.makeTenStrategy(first, second) : text.strategyFor(dice);
}

function resultScene({ shown }: RaceView, names: readonly string[]): Scene {
  const { winners } = shown.ending!;
  if (names.length === 1) {
    return { headline: `We crossed off ${text.countOf(shown.needs[0]! - 1, 'number')}!` };
  }
  if (winners.length === names.length) return { headline: 'A draw: everyone shares the win!' };
  const winning = text.listNames(winners, names);
  return { headline: `${winning} ${winners.length > 1 ? 'share the win' : 'win'}!` };
}

function moveWords(move: Move, counter: boolean): Pick<Scene, 'headline' | 'line'> {
  const { need, dice, rules, reading } = move;
  const hit = counter
    ? `Yes! Move to ${text.hourOf(need + reading.gained.length)}`
    : `Yes! Cross off ${text.listOf(reading.gained)}`;
  return {
    headline: isHit(reading) ? hit : 'Not this time',
    line: text.explainThrow(need, dice, rules),
  };
}

function raceScene(race: Race): Scene {
  const view = viewRace(race);
  const { thrown, before, after, over } = view;
  const { rules, counter, pace } = race.settings;
  const names = teamNames(race.settings);
  if (over) return resultScene(view, names);
  if (!thrown) {
    return {
      headline: after.opening ? 'Who starts?' : `${names[0]} to throw`,
      line: after.opening ? 'The highest total goes first.' : `${text.describeRules(rules)}.`,
      forward: 'Throw the dice',
    };
  }

  const name = names[thrown.seat]!;
  const sum: Sum = { kind: 'to12', dice: thrown.dice as Throw };
  const round = roundOf(before);
  const when =
    thrown.type === 'opening'
      ? 'Who starts?'
      : `Round ${round}${rules.rounds ? ` of\u00a0${rules.rounds}` : ''}`;
  const scene = {
    context: when,
    team: name,
    sum,
    throwNumber: race.throws,
    answered: race.stage !== 'think',
  };
  const altogether = `${totalOf(thrown.dice)} altogether`;

  if (race.stage === 'think') {
    const quick = pace === 'quick' && thrown.type === 'move';
    return quick
      ? { ...scene, headline: `We need ${text.aNumber(thrown.need)}`, forward: 'Show the move' }
      : { ...scene, headline: ASK_TOTAL, forward: 'Show the total' };
  }
  const forward = raceForward(race)!.stage === 'result' ? 'Show the result' : 'Next throw';
  if (thrown.type === 'opening') {
    const highest = thrown.highest?.map((seat) => names[seat]!) ?? [];
    const line = `${text.listOf(highest)} ${highest.length > 1 ? 'tie, and throw again' : 'go first'}.`;
    return { ...scene, headline: altogether, line: thrown.highest && line, forward };
  }
  if (race.stage === 'total') {
    return { ...scene, headline: altogether, line: strategyOf(sum), forward: 'Check it' };
  }
  if (race.stage === 'check') {
    const line = `${name} need ${text.aNumber(thrown.need)}.`;
    return { ...scene, headline: 'Is it our number?', line, forward: 'Show the move' };
  }
  return { ...scene, ...moveWords(thrown, counter), forward, move: thrown };
}

function practiceScene(practice: Practice, swapped: boolean): Scene {
  const current = currentSum(practice);
  const context = SUM_KIND_NAMES[practice.kind];
  if (!current) return { context, headline: 'Ready? Watch the dice', forward: 'Throw the dice' };
  const total = sum(addendsOf(current));
  const [ask, answer] =
    current.kind === 'one'
      ? ['How many?', `It is ${total}`]
      : current.kind === 'missing'
        ? [`How many more make ${total}?`, `${current.dice[1]} more`]
        : [ASK_TOTAL, `${total} altogether`];
  const scene = { context, sum: current, throwNumber: Math.ceil(practice.step / 2) };
  return isAnswered(practice)
    ? {
        ...scene,
        answered: true,
        headline: answer,
        line: strategyOf(current, swapped),
        forward: 'Next throw',
      }
    : { ...scene, headline: ask, forward: 'Show the answer' };
}

function huntScene(hunt: Hunt): Scene {
  const step = huntStep(hunt);
  const left = stillToFind(step).length;
  const all =
    step.found.length > 1 ? `All ${step.found.length} ways found!` : 'That is the only way!';
  return {
    headline: `Find every way to make ${step.total}`,
    line: left > 0 ? `${left} left to find` : all,
    forward: left > 0 ? 'Show one' : 'Next total',
  };
}

export function sceneOf(
  { activity, race, practice, hunt }: Lesson,
  swapped: boolean = false,
): Scene {
  if (activity === 'race') return raceScene(race);
  return activity === 'add' ? practiceScene(practice, swapped) : huntScene(hunt);
}
