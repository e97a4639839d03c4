import { isSolo, type Match } from '@lib/engine';
import {
  describeEnding,
  describeOpeningMove,
  describeQuestion,
  describeSoloEnding,
  describeTurn,
  gainedIn,
  needsWhy,
  playersOf,
  readsOwnDice,
  tellEntry,
  viewOf,
  words,
  type Question,
  type TableView,
} from '@lib/game';
import { joinSentences } from '@lib/language';
import { kitOf, makingsOf } from '@lib/rules';
import type { Scene } from '@lib/stage';
import { describeMaking, numberSentence } from '@lib/text';
import { wantsRealDice } from './steps';

interface Told extends Scene {
  /** The line is for the voice, since the screen draws it. */
  readonly drawn?: boolean;
  /** The numbers to draw with the dice that make them. */
  readonly run?: readonly number[];
}

export interface GameScene extends Told {
  readonly view: TableView;
}

function asking(match: Match, question: Question): Told {
  const { kind, move, seat, need } = question;
  const { seats, counter } = match.settings;
  if (!readsOwnDice(seats[seat]!) && kind === 'claim') {
    const [what, why] = tellEntry(move, playersOf(seats), counter);
    return { headline: what, line: why, forward: words.answers.claim(need) };
  }
  const asked = { headline: describeQuestion(question, seats), forward: words.stage.check };
  if (kind === 'verdict') return { ...asked, line: numberSentence(move.dice), drawn: true };
  const run = move.reading.gained.slice(0, match.found ?? 0);
  const latest = makingsOf({ gained: run }, move.dice).at(-1);
  return latest ? { ...asked, line: describeMaking(latest, move.dice), drawn: true, run } : asked;
}

function telling(match: Match, { shown }: TableView): Told {
  const { seats, counter } = match.settings;
  const players = playersOf(seats);
  const forward = wantsRealDice(match)
    ? words.stage.tapIn
    : words.controls.roll(kitOf(shown.rules).length);
  const entry = shown.log.at(-1);
  if (!entry) {
    const headline = describeTurn(shown, players, false);
    return { headline, line: describeOpeningMove(shown), forward };
  }
  const [what, why] = tellEntry(entry, players, counter);
  if (shown.ending) {
    // The rest of a solo ending is odds and records.
    const [title, decided] = isSolo(match)
      ? describeSoloEnding(match, undefined).slice(0, 1)
      : describeEnding(shown, players, counter);
    return { headline: title!, line: joinSentences([what, decided]) };
  }
  const told = { headline: what, line: why, forward };
  return needsWhy(entry) ? told : { ...told, drawn: true, run: gainedIn(entry) };
}

export function sceneOf(match: Match): GameScene {
  const view = viewOf(match);
  return { ...(view.question ? asking(match, view.question) : telling(match, view)), view };
}
