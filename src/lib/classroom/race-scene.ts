import { roundOf, type GameState, type Move } from '@lib/game';
import { isHit, type Throw } from '@lib/rules';
import * as text from '@lib/text';
import type { Lesson } from './lesson';
import { queuedThrow, raceForward, revealedThrows, viewRace, type RaceView } from './race';
import type { Scene } from './scene';
import { emptyBoard, sumScene } from './sum-scene';
import { describeUnequalTurns, teamNames } from './teams';

const WHO_STARTS = 'Who starts?';

export function describeRound(game: GameState): string {
  const { rounds } = game.rules;
  return `Round ${roundOf(game)}${rounds ? ` of\u00a0${rounds}` : ''}`;
}

function resultScene({ shown }: RaceView, names: readonly string[]): Scene {
  const { winners } = shown.ending!;
  const rows = names.map((name, seat) => ({
    name,
    score: shown.needs[seat]! - 1,
    won: winners.includes(seat),
  }));
  const headline =
    names.length === 1
      ? `We crossed off ${text.countOf(rows[0]!.score, 'number')}!`
      : winners.length === names.length
        ? 'A draw: everyone shares the win!'
        : text.describeWinners(winners, names, true);
  return {
    headline,
    line: describeUnequalTurns(shown, names),
    context: 'Numbers crossed off',
    board: { kind: 'result', rows },
  };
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

function tableScene(lesson: Lesson, view: RaceView, names: readonly string[]): Scene {
  const { race } = lesson;
  const { thrown, before, after } = view;
  const { rules, counter, pace } = race.settings;
  if (!thrown) {
    return {
      headline: after.opening ? WHO_STARTS : `${names[0]} to throw`,
      line: after.opening ? 'The highest total goes first.' : `${text.describeRules(rules)}.`,
      forward: 'Throw the dice',
      board: emptyBoard(lesson),
    };
  }

  const team = names[thrown.seat]!;
  const scene = {
    ...sumScene(
      lesson,
      { kind: 'to12', dice: thrown.dice as Throw },
      race.throws,
      race.stage !== 'think',
    ),
    context: thrown.type === 'opening' ? WHO_STARTS : describeRound(before),
    team,
  };
  if (race.stage === 'think') {
    return pace === 'quick' && thrown.type === 'move'
      ? { ...scene, headline: `We need ${text.aNumber(thrown.need)}`, forward: 'Show the move' }
      : { ...scene, forward: 'Show the total' };
  }
  const forward = raceForward(race)!.stage === 'result' ? 'Show the result' : 'Next throw';
  if (thrown.type === 'opening') {
    const line = thrown.highest && text.describeHighest(thrown.highest, names, true);
    return { ...scene, line, forward };
  }
  if (race.stage === 'total') return { ...scene, forward: 'Check it' };
  if (race.stage === 'check') {
    const line = `${team} need ${text.aNumber(thrown.need)}.`;
    return { ...scene, headline: 'Is it our number?', line, forward: 'Show the move' };
  }
  return { ...scene, ...moveWords(thrown, counter), forward };
}

function tallyScene({ race }: Lesson): Scene {
  const throws = revealedThrows(race);
  return {
    headline: 'Our totals',
    context: text.countOf(throws.length, 'throw'),
    forward: 'Back to the race',
    board: { kind: 'tally', throws },
  };
}

export function raceScene(lesson: Lesson): Scene {
  const { race } = lesson;
  const view = viewRace(race);
  const { shown, thrown, over } = view;
  const names = teamNames(race.settings);
  const teams = {
    names,
    game: shown,
    inPlay: over ? shown.ending!.winners : [thrown?.seat ?? shown.seat],
    counter: race.settings.counter,
    move: !over && race.stage === 'move' && thrown?.type === 'move' ? thrown : undefined,
  };
  if (race.showsTally) return { ...tallyScene(lesson), teams };
  if (over) return { ...resultScene(view, names), teams };
  const queued = queuedThrow(race);
  const note = queued && `Next throw: ${text.nameThrow(queued)}`;
  return { ...tableScene(lesson, view, names), note, teams };
}
