import { linkProblem, type Device } from '@lib/platform';
import { PRACTICE_LINK } from './link';
import { currentRegister, joinClass, soleChild, type Learner } from './records';
import { isHome, type Register } from './register';
import { dayOf } from './sets';
import type { Focus } from './sitting';

const NOTE = 'practice-pupil';

/** How the page was opened. */
export interface Visit {
  readonly focus: Focus;
  /** The link is one pupil's own, so the device is not handed on. */
  readonly pupil?: number;
  readonly joined: boolean;
  readonly problems: readonly string[];
}

/** Reads the link, and joins the class that it names. */
export function beginVisit(device: Device, search?: string): Visit {
  const { values, problems } = PRACTICE_LINK.read(search);
  if (values.class) joinClass(device, values.class);
  const register = currentRegister(device);
  const listed = isHome(register) || (values.pupil ?? 0) <= register.size;
  if (!listed)
    problems.push(linkProblem('pupil', `a number in this class, from 1 to ${register.size}`));
  return {
    focus: { family: values.family, facts: values.facts },
    pupil: listed ? values.pupil : undefined,
    joined: values.class !== undefined,
    problems,
  };
}

/** A pick lasts through a reload, but not into another day or another class. */
const pickPrefix = (device: Device, { code }: Register): string =>
  `${code} ${dayOf(device.now())} `;

/** With no pupil, the tablet goes back to the register. */
export function pickPupil(device: Device, pupil?: number): void {
  device.note(NOTE, pupil ? pickPrefix(device, currentRegister(device)) + pupil : '');
}

/** Undefined while a pupil has yet to pick their number. */
export function whoseTurn(device: Device, visit: Visit): Learner | undefined {
  const register = currentRegister(device);
  const { code } = register;
  if (visit.pupil) return { code, pupil: visit.pupil };
  if (isHome(register)) return { code, pupil: soleChild(device) };
  const prefix = pickPrefix(device, register);
  const picked = device.recall(NOTE);
  return picked?.startsWith(prefix)
    ? { code, pupil: Number(picked.slice(prefix.length)) }
    : undefined;
}
