import type { JSX } from 'preact';
import { reachOf } from '@lib/platform';
import { words } from './words';

/** Goes with a QR code, in case no other device could follow its link. */
export function OnlyHere({ link }: { link: string }): JSX.Element | null {
  if (reachOf(link) !== 'device') return null;
  return <p class="note">{words.onlyHere(new URL(link).hostname)}</p>;
}
