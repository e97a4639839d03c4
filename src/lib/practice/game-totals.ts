import { ADDENDS, type Fact } from '@lib/addition';
import type { Device } from '@lib/platform';
import { addSets, currentRegister, keepSet, readSets, type Learner } from './records';
import { isHome, tidyName } from './register';
import {
  answersOf,
  AT_HOME,
  dayOf,
  lengthOf,
  LONGEST,
  reassigned,
  REMOVED,
  tagOf,
  timeOf,
  withAnswer,
  type PracticeSet,
} from './sets';
import { newSetId, readTablet } from './stores';

/** A longer game spills into another set, so that any set fits a QR code. */
const MOST_IN_A_SET = 120;

/** A first try at the total of a throw, under "I'll read the dice". */
export interface GameTotal {
  /** The name of the player who threw. */
  readonly name: string;
  /** How many players in this game read their own dice. */
  readonly readers: number;
  readonly dice: readonly number[];
  readonly right: boolean;
  /** How long it took, if that is known. */
  readonly seconds?: number;
}

/** At home, the only reader is the child. In class, a player is known by their name or number. */
export function whoseTotals(
  device: Device,
  { name, readers }: Pick<GameTotal, 'name' | 'readers'>,
): Learner | undefined {
  const register = currentRegister(device);
  const { code, size, names } = register;
  if (isHome(register)) return readers === 1 ? { code, pupil: AT_HOME } : undefined;
  const typed = tidyName(name).toLowerCase();
  const namesakes = names.flatMap((each, place) =>
    each && each.toLowerCase() === typed ? place + 1 : [],
  );
  const pupil =
    namesakes.length === 1 ? namesakes[0]! : Number(/^(?:pupil )?(\d+)$/.exec(typed)?.[1]);
  return pupil >= 1 && pupil <= size ? { code, pupil } : undefined;
}

const isTodaysGame = (device: Device, set: PracticeSet): boolean =>
  set.game && tagOf(set) === readTablet(device).tag && dayOf(timeOf(set)) === dayOf(device.now());

/** Counts a total, if it is one of the 121 facts and it is known whose it is. */
export function recordTotal(device: Device, total: GameTotal): void {
  const { dice, right, seconds = LONGEST } = total;
  const learner = whoseTotals(device, total);
  if (!learner || dice.length !== 2 || !dice.every((face) => ADDENDS.includes(face))) return;
  const last = readSets(device, learner).at(-1);
  const carriesOn = last && isTodaysGame(device, last) && lengthOf(last) < MOST_IN_A_SET;
  const set = carriesOn
    ? last
    : { id: newSetId(device), game: true, pupil: learner.pupil, answers: '', changed: 0 };
  keepSet(
    device,
    learner.code,
    withAnswer(set, { fact: dice as Fact, seconds: right ? seconds : undefined }),
  );
}

/** Removes the player's latest total of today, if it was for these dice. */
export function takeBackTotal(
  device: Device,
  total: Pick<GameTotal, 'name' | 'readers' | 'dice'>,
): void {
  const learner = whoseTotals(device, total);
  if (!learner) return;
  const last = readSets(device, learner)
    .filter((set) => isTodaysGame(device, set))
    .at(-1);
  if (!last) return;
  const answers = answersOf(last);
  if (answers.pop()!.fact.join() !== total.dice.join()) return;
  // A merge keeps the longer copy of a set, so this one is removed and the rest take a new id.
  const rest = answers.reduce(withAnswer, { ...last, id: newSetId(device), answers: '' });
  const removed = reassigned(last, REMOVED, device.now());
  addSets(device, learner.code, answers.length > 0 ? [removed, rest] : [removed]);
}
