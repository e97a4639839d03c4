import { LARGEST_TOTAL } from '@lib/addition';
import { withPlainDigits } from '@lib/language';

/** What a key does to a half-typed number: what is left `typed`, and any number now `given`. */
export function typeKey(
  typed: string,
  key: string,
  answer: number,
): { typed: string; given?: number } | undefined {
  if (key === 'Backspace' || key === 'Delete' || key === 'Escape')
    return typed ? { typed: '' } : undefined;
  if (key === 'Enter') return typed ? { typed: '', given: Number(typed) } : undefined;
  const digit = withPlainDigits(key);
  if (!/^\d$/.test(digit)) return undefined;
  const number = Number(typed + digit);
  // Nothing on the pad is over 20, so that was a slip of the finger and not of the sum.
  if (number > LARGEST_TOTAL) return { typed: '' };
  // A 1 or a 2 may be half a number. It waits for as long as the child needs.
  const mayGoOn = !typed && number > 0 && number * 10 <= LARGEST_TOTAL && number !== answer;
  return mayGoOn ? { typed: digit } : { typed: '', given: number };
}
