import { linkProblem, type Device } from '@lib/platform';
import { PRACTICE_LINK } from './link';
import { currentRegister, findRegister, hostClass, joinClass, type Learner } from './records';
import { isHome, type Register } from './register';
import { AT_HOME, dayOf } from './sets';
import type { Focus } from './sitting';

const NOTE = 'practice-pupil';

/** How the page was opened. */
export interface Visit {
  readonly focus: Focus;
  /** The code of the class that the link was made for, which need not be the one in use. */
  readonly code?: string;
  /** The link is one pupil's own, so the device is not handed on. */
  readonly pupil?: number;
  readonly joined: boolean;
  readonly problems: readonly string[];
}

export function registerFor(device: Device, { code }: Pick<Visit, 'code'>): Register {
  return (code && findRegister(device, code)) || currentRegister(device);
}

/** A link's class counts on a device that knows it or belongs to another, and never at home. */
function admit(device: Device, register: Register): string | undefined {
  if (isHome(currentRegister(device)) && !findRegister(device, register.code)) return undefined;
  hostClass(device, register);
  return register.code;
}

/** Reads the link, and joins the class that it says to. */
export function beginVisit(device: Device, search?: string): Visit {
  const { values, problems } = PRACTICE_LINK.read(search);
  if (values.class) joinClass(device, values.class);
  const code = values.for && admit(device, values.for);
  const register = registerFor(device, { code });
  const listed = isHome(register) || (values.pupil ?? 0) <= register.size;
  if (!listed)
    problems.push(linkProblem('pupil', `a number in this class, from 1 to ${register.size}`));
  return {
    focus: { family: values.family, facts: values.facts },
    code,
    pupil: listed ? values.pupil : undefined,
    joined: values.class !== undefined,
    problems,
  };
}

/** A pick lasts through a reload, but not into another day or another class. */
const pickPrefix = (device: Device, { code }: Register): string =>
  `${code} ${dayOf(device.now())} `;

/** With no pupil, the tablet goes back to the register. */
export function pickPupil(device: Device, visit: Visit, pupil?: number): void {
  device.note(NOTE, pupil ? pickPrefix(device, registerFor(device, visit)) + pupil : '');
}

/** Undefined while a pupil has yet to pick their number. */
export function whoseTurn(device: Device, visit: Visit): Learner | undefined {
  const register = registerFor(device, visit);
  const { code } = register;
  if (isHome(register)) return { code, pupil: AT_HOME };
  if (visit.pupil) return { code, pupil: visit.pupil };
  const prefix = pickPrefix(device, register);
  const picked = device.recall(NOTE);
  return picked?.startsWith(prefix)
    ? { code, pupil: Number(picked.slice(prefix.length)) }
    : undefined;
}
