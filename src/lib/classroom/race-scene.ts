import { roundOf, scoreOf, type GameState } from '@lib/engine';
import { kitOf, totalOf, totalsWith } from '@lib/rules';
import { aNumber, countOf } from '@lib/english';
import * as text from '@lib/text';
import type { Lesson } from './lesson';
import { beatsOfMove, lighting, moveScene } from './move-scene';
import { queuedThrow, revealedThrows, viewRace, type Race, type RaceView } from './race';
import type { Scene } from './scene';
import { emptyBoard, sumScenes } from './sum-scene';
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
    score: scoreOf(shown, seat),
    won: winners.includes(seat),
  }));
  const headline =
    names.length === 1
      ? `We crossed off ${countOf(rows[0]!.score, 'number')}!`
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

/** The larger of two or three dice is covered on a step of its own. */
export function beatsIn({ look }: Lesson, race: Race): number {
  const { stage, settings } = race;
  const { thrown } = viewRace(race);
  if (stage === 'move' && thrown?.type === 'move') return beatsOfMove(race, thrown);
  return stage === 'think' && look === 'cover' && kitOf(settings.rules).length > 1 ? 2 : 1;
}

function tableScene(lesson: Lesson, view: RaceView, names: readonly string[]): Scene {
  const { race } = lesson;
  const { thrown, before, after } = view;
  const { rules, pace } = race.settings;
  if (!thrown) {
    return {
      headline: after.opening ? WHO_STARTS : `${names[0]} to throw`,
      line: after.opening ? 'The highest total goes first.' : `${text.describeRules(rules)}.`,
      forward: 'Throw the dice',
      board: emptyBoard(kitOf(rules).length),
    };
  }

  const team = names[thrown.seat]!;
  // A race keeps moving: it asks and answers, and leaves out the working in between.
  const scenes = sumScenes(lesson, { addends: thrown.dice }, race.throws);
  const beat = Math.min(race.beat, beatsIn(lesson, race) - 1);
  const context = thrown.type === 'opening' ? WHO_STARTS : describeRound(before);
  const scene = { ...scenes.at(race.stage === 'think' ? beat : -1)!, context, team };
  if (race.stage === 'think') {
    if (beat + 1 < beatsIn(lesson, race)) return scene;
    if (pace !== 'quick' || thrown.type === 'opening')
      return { ...scene, forward: 'Show the total' };
    const headline = `We need ${aNumber(thrown.need)}`;
    return { ...scene, headline, line: undefined, forward: 'Show the move' };
  }
  const forward = after.ending ? 'Show the result' : 'Next throw';
  if (thrown.type === 'opening') {
    const line = thrown.highest && text.describeHighest(thrown.highest, names, true);
    return { ...scene, line, forward };
  }
  if (race.stage === 'total') return { ...scene, forward: 'Check it' };
  if (race.stage === 'check') {
    return {
      ...scene,
      headline: thrown.dice.length > 2 ? 'Can we make our number?' : 'Is it our number?',
      line: `${team} need ${aNumber(thrown.need)}.`,
      forward: 'Show the move',
      board: lighting(scene.board, []),
    };
  }
  return moveScene({ ...scene, forward }, thrown, race);
}

function tallyScene({ race }: Lesson): Scene {
  const { rules } = race.settings;
  const throws = revealedThrows(race).map(totalOf);
  const columns = totalsWith(kitOf(rules)).map((total) => ({
    total,
    count: throws.filter((each) => each === total).length,
  }));
  return {
    headline: 'Our totals',
    context: countOf(throws.length, 'throw'),
    forward: 'Back to the race',
    board: { kind: 'tally', columns },
  };
}

export function raceScene(lesson: Lesson): Scene {
  const { race } = lesson;
  const view = viewRace(race);
  const { shown, thrown, over } = view;
  const names = teamNames(race.settings);
  // Nobody needs a number now, and beside the scores it would be taken for one.
  if (over && !race.showsTally) return resultScene(view, names);
  const teams = {
    names,
    game: shown,
    inPlay: over ? shown.ending!.winners : [thrown?.seat ?? shown.seat],
    counter: race.settings.counter,
    justMade: over ? [] : view.made,
  };
  if (race.showsTally) return { ...tallyScene(lesson), teams };
  const queued = queuedThrow(race);
  const note = queued && `Next throw: ${text.nameThrow(queued)}`;
  return { ...tableScene(lesson, view, names), note, teams };
}
