import { ADDENDS, type Fact } from '@lib/addition';
import { withPlainDigits } from '@lib/language';
import type { Device } from '@lib/platform';
import { addSets, currentRegister, findRegister, keepSet, readSets, type Learner } from './records';
import { AT_HOME, hasLeft, isHome, onRoll, pupilCalled, tidyName } from './register';
import {
  answersOf,
  lengthOf,
  LONGEST,
  reassigned,
  REMOVED,
  tagOf,
  timeOf,
  withAnswer,
  type PracticeSet,
} from './sets';
import { beginSet, changeTablet, readTablet, secondNow } from './tablet';
import { dayOf } from './timeline';
import { practiceWords as words } from './words';

const GAMES_REMEMBERED = 12;

/** A longer game spills into another set, so that any set fits a QR code. */
const MOST_IN_A_SET = 100;

/** A first try at the total of a throw, under "I'll read the dice". */
export interface GameTotal {
  /** The game's id. Its totals stay with the class in which the first of them counted. */
  readonly game: string;
  /** The name of the player who threw. */
  readonly name: string;
  /** How many players in this game read their own dice. */
  readonly readers: number;
  readonly dice: readonly number[];
  readonly right: boolean;
  /** How long it took, if that is known. */
  readonly seconds?: number;
}

const classOfGame = (device: Device, game: string): string | undefined =>
  readTablet(device).games?.find(([id]) => id === game)?.[1];

/** At home, the only reader is the child. In class, a player is known by their name or number. */
export function whoseTotals(
  device: Device,
  { game, name, readers }: Pick<GameTotal, 'game' | 'name' | 'readers'>,
): Learner | undefined {
  const register = findRegister(device, classOfGame(device, game) ?? currentRegister(device).id);
  if (!register) return undefined;
  const classId = register.id;
  if (isHome(register)) return readers === 1 ? { classId, pupil: AT_HOME } : undefined;
  const typed = tidyName(name).toLowerCase();
  const namesakes = onRoll(register).filter((each) => typed && each.name.toLowerCase() === typed);
  const plain = withPlainDigits(typed);
  const [number = ''] = /\d+/.exec(plain) ?? [];
  const isNumber = [number, words.names.pupil(number).toLowerCase()].includes(plain);
  const pupil = namesakes.length === 1 ? namesakes[0] : isNumber && pupilCalled(register, number);
  return pupil && !hasLeft(pupil) ? { classId, pupil: pupil.id } : undefined;
}

/** The learner's sets from this device and of today, in the order that they were done. */
function todaysSets(device: Device, learner: Learner): PracticeSet[] {
  const [{ tag }, today] = [readTablet(device), dayOf(secondNow(device) * 1000)];
  return readSets(device, learner).filter(
    (set) => tagOf(set) === tag && dayOf(timeOf(set)) === today,
  );
}

/** Counts a total, if it is one of the 121 facts and it is known whose it is. */
export function recordTotal(device: Device, total: GameTotal): void {
  const { dice, right, seconds = LONGEST } = total;
  const learner = whoseTotals(device, total);
  if (!learner || dice.length !== 2 || !dice.every((face) => ADDENDS.includes(face))) return;
  if (!classOfGame(device, total.game)) {
    changeTablet(device, ({ games = [] }) => ({
      games: [...games, [total.game, learner.classId] as const].slice(-GAMES_REMEMBERED),
    }));
  }
  const last = todaysSets(device, learner).at(-1);
  const carriesOn = last?.game && lengthOf(last) < MOST_IN_A_SET;
  const set = carriesOn ? last : beginSet(device, learner.pupil, true);
  keepSet(
    device,
    learner.classId,
    withAnswer(set, { fact: dice as Fact, seconds: right ? seconds : undefined }),
  );
}

/** Removes the player's latest total of today, if it was for these dice. */
export function takeBackTotal(device: Device, total: Omit<GameTotal, 'right'>): void {
  const learner = whoseTotals(device, total);
  if (!learner) return;
  const last = todaysSets(device, learner)
    .filter(({ game }) => game)
    .at(-1);
  if (!last) return;
  const answers = answersOf(last);
  if (answers.pop()!.fact.join() !== total.dice.join()) return;
  // A merge keeps the longer copy of a set, so this one is removed and the rest take a new id.
  const rest = answers.reduce(withAnswer, beginSet(device, learner.pupil, true));
  const sets = [reassigned(last, REMOVED), ...(answers.length > 0 ? [rest] : [])];
  device.vault.together(() => addSets(device, learner.classId, sets));
}
