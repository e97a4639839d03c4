import { linkProblem, type Device, type ValuesOf } from '@lib/platform';
import { writeClassCode } from './class-code';
import { hostClass, knowsClass } from './joining';
import { PRACTICE_LINK } from './link';
import { chooseClass, currentRegister, findRegister, type Learner } from './records';
import { AT_HOME, findPupil, hasLeft, isHome, pupilCalled, type Register } from './register';
import type { Focus } from './sitting';
import { dayOf } from './timeline';
import { practiceWords as words } from './words';

const NOTE = 'practice-pupil';
const JOINED = 'practice-joined';

/** How the page was opened. */
export interface Visit {
  readonly focus: Focus;
  /** The class that the link is for, whichever another tab may put in use. */
  readonly classId?: string;
  /** The link is one pupil's own, so the device is not handed on. */
  readonly pupil?: string;
  /** The link names a pupil whom the class does not have. */
  readonly strayPupil?: boolean;
}

/** A turn lasts through a reload and whatever other tabs do, but not into another day. */
function heldTurn(device: Device): Learner | undefined {
  const [classId = '', day, pupil = ''] = device.recall(NOTE)?.split(' ') ?? [];
  const register = day === String(dayOf(device.now())) && findRegister(device, classId);
  const child = register && findPupil(register, pupil);
  return child && !hasLeft(child) ? { classId, pupil } : undefined;
}

/** With no learner, the tablet goes back to the register. */
export function holdTurn(device: Device, learner?: Learner): void {
  device.note(NOTE, learner ? `${learner.classId} ${dayOf(device.now())} ${learner.pupil}` : '');
}

export function registerFor(device: Device, { classId }: Pick<Visit, 'classId'>): Register {
  const id = classId ?? heldTurn(device)?.classId;
  return (id && findRegister(device, id)) || currentRegister(device);
}

/** A link's class counts on a device that knows it or belongs to another, and never at home. */
function admit(device: Device, register: Register): string | undefined {
  const atHome = isHome(currentRegister(device)) && !knowsClass(device, register);
  return atHome ? undefined : hostClass(device, register);
}

/** The link stays in the address, and Back must not undo what the teacher has chosen since. */
function joinOnce(device: Device, register: Register): void {
  const code = writeClassCode(register);
  if (device.recall(JOINED) === code) return;
  const join = (): void => chooseClass(device, hostClass(device, register));
  if (device.vault.together(join)) device.note(JOINED, code);
  else join();
}

/** Acts on the link's settings, joining the class that they say to. */
export function beginVisit(device: Device, values: ValuesOf<typeof PRACTICE_LINK.settings>): Visit {
  if (values.class) joinOnce(device, values.class);
  const own = values.class && values.pupil ? admit(device, values.class) : undefined;
  const classId = (values.for && admit(device, values.for)) ?? own;
  const visit = { focus: { family: values.family, facts: values.facts }, classId };

  const register = registerFor(device, visit);
  if (!values.pupil || isHome(register)) return visit;
  const pupil = pupilCalled(register, values.pupil);
  if (pupil && !hasLeft(pupil)) {
    holdTurn(device, { classId: register.id, pupil: pupil.id });
    return { ...visit, classId: register.id, pupil: pupil.id };
  }
  return { ...visit, strayPupil: true };
}

export function problemsOf({ strayPupil }: Visit): string[] {
  return strayPupil ? [linkProblem('pupil', words.accepts.pupilHere)] : [];
}

/** Undefined while a pupil has yet to pick their number. */
export function whoseTurn(device: Device, visit: Visit): Learner | undefined {
  const register = registerFor(device, visit);
  if (isHome(register)) return { classId: register.id, pupil: AT_HOME };
  if (visit.pupil && register.id === visit.classId)
    return { classId: register.id, pupil: visit.pupil };
  const held = heldTurn(device);
  return held?.classId === register.id ? held : undefined;
}
