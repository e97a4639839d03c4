import { roundOf, scoreOf, type GameState } from '@lib/engine';
import { joinSentences } from '@lib/language';
import { kitOf, totalOf, totalsWith } from '@lib/rules';
import type { Scene } from '@lib/stage';
import { emptyBoard, sumScenes, sumWords, type SumBoard } from '@lib/sums';
import { describeRules, nameThrow } from '@lib/text';
import { beatsOfMove, lighting, moveScene } from './move-scene';
import { queuedThrow, revealedThrows, viewRace, type Race, type RaceView } from './race';
import { canNameAll, describeUnequalTurns, teamNames } from './teams';
import { words } from './words';

export interface TallyBoard {
  readonly kind: 'tally';
  readonly columns: readonly { total: number; count: number }[];
}

export interface ResultBoard {
  readonly kind: 'result';
  readonly rows: readonly { name: string; score: number; won: boolean }[];
}

export interface Teams {
  readonly names: readonly string[];
  readonly game: GameState;
  /** The team that threw, or the winners. */
  readonly inPlay: readonly number[];
  readonly counter: boolean;
  /** The numbers that the team in play has just made. */
  readonly justMade: readonly number[];
}

export interface RaceScene extends Scene {
  readonly board: SumBoard | TallyBoard | ResultBoard;
  /** The team that threw. */
  readonly team?: string;
  readonly teams?: Teams;
}

function resultScene({ shown }: RaceView, names: readonly string[], byHours: boolean): RaceScene {
  const { winners } = shown.ending!;
  const rows = names.map((name, seat) => ({
    name,
    score: scoreOf(shown, seat),
    won: winners.includes(seat),
  }));
  const won = winners.map((seat) => names[seat]!);
  const headline = (): string => {
    const { score } = rows[0]!;
    const tellsTime = byHours && score > 0 && !shown.rules.back && shown.rules.goal <= 12;
    if (names.length === 1) return (tellsTime ? words.result.hour : words.result.alone)(score);
    if (won.length === names.length) return words.result.draw;
    if (!canNameAll(won)) return words.result.manyWinners(won.length);
    return won.length > 1 ? words.result.winners(won) : words.result.winner(won[0]!);
  };
  return {
    headline: headline(),
    line: describeUnequalTurns(shown, names),
    context: words.result.scores,
    board: { kind: 'result', rows },
  };
}

/** The larger of two or three dice is covered on a step of its own. */
export function beatsIn(race: Race): number {
  const { stage, settings, look } = race;
  const { thrown } = viewRace(race);
  if (stage === 'move' && thrown?.type === 'move') return beatsOfMove(race, thrown);
  return stage === 'think' && look === 'cover' && kitOf(settings.rules).length > 1 ? 2 : 1;
}

function tableScene(race: Race, view: RaceView, names: readonly string[]): RaceScene {
  const { thrown, before, after } = view;
  const { rules, pace } = race.settings;
  if (!thrown) {
    return {
      headline: after.opening ? words.opening.whoStarts : words.toThrow(names[0]!),
      line: after.opening ? words.opening.how : joinSentences([describeRules(rules)]),
      forward: sumWords.throwDice,
      board: emptyBoard(kitOf(rules).length),
    };
  }

  const team = names[thrown.seat]!;
  // A race keeps moving: it asks and answers, and leaves out the working in between.
  const scenes = sumScenes(race, { addends: thrown.dice }, race.throws);
  const beat = Math.min(race.beat, beatsIn(race) - 1);
  const context =
    thrown.type === 'opening'
      ? words.opening.whoStarts
      : words.round(roundOf(before), rules.rounds);
  const scene = { ...scenes.at(race.stage === 'think' ? beat : -1)!, context, team };
  if (race.stage === 'think') {
    if (beat + 1 < beatsIn(race)) return scene;
    if (pace !== 'quick' || thrown.type === 'opening')
      return { ...scene, forward: words.forward.total };
    return {
      ...scene,
      headline: words.weNeed(thrown.need),
      line: undefined,
      forward: words.forward.move,
    };
  }
  const forward = after.ending ? words.forward.result : sumWords.nextThrow;
  if (thrown.type === 'opening') {
    const highest = thrown.highest?.map((seat) => names[seat]!);
    const line =
      highest && (highest[1] ? words.opening.tie(highest) : words.opening.first(highest[0]!));
    return { ...scene, line, forward };
  }
  if (race.stage === 'total') return { ...scene, forward: words.forward.check };
  if (race.stage === 'check') {
    return {
      ...scene,
      headline: thrown.dice.length > 2 ? words.canWeMake : words.isItOurs,
      line: words.teamNeeds(team, thrown.need),
      forward: words.forward.move,
      board: lighting(scene.board, []),
    };
  }
  return moveScene({ ...scene, forward }, thrown, race);
}

function tallyScene(race: Race): RaceScene {
  const throws = revealedThrows(race).map(totalOf);
  const columns = totalsWith(kitOf(race.settings.rules)).map((total) => ({
    total,
    count: throws.filter((each) => each === total).length,
  }));
  return {
    headline: words.tally.headline,
    context: words.tally.throws(throws.length),
    forward: words.forward.race,
    board: { kind: 'tally', columns },
  };
}

export function raceScene(race: Race): RaceScene {
  const view = viewRace(race);
  const { shown, thrown, over } = view;
  const names = teamNames(race.settings);
  // Nobody needs a number now, and beside the scores it would be taken for one.
  if (over && !race.showsTally) return resultScene(view, names, race.settings.counter);
  const teams = {
    names,
    game: shown,
    inPlay: over ? shown.ending!.winners : [thrown?.seat ?? shown.seat],
    counter: race.settings.counter,
    justMade: over ? [] : view.made,
  };
  if (race.showsTally) return { ...tallyScene(race), teams };
  const queued = queuedThrow(race);
  return {
    ...tableScene(race, view, names),
    note: queued && words.queued(nameThrow(queued)),
    teams,
  };
}
