import type { JSX } from 'preact';
import { findPupil, onRoll, shortName, type Register } from '@lib/practice';

/** A longer word needs smaller letters to stay on one line. */
const LONG_WORD = /\S{8}/;

export function PupilName({
  register,
  id,
}: {
  register: Register;
  id: string;
}): JSX.Element | null {
  const name = findPupil(register, id)?.name;
  if (!name) return null;
  const shown = shortName(
    name,
    onRoll(register).map((each) => each.name),
  );
  return (
    <span class={LONG_WORD.test(shown) ? 'name long' : 'name'} dir="auto">
      {shown}
    </span>
  );
}
