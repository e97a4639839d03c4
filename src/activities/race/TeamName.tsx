import type { JSX } from 'preact';
import { splitAtDifference } from './teams';

/** Where a name must be cut short, what it shares with another team's is cut first. */
export function TeamName({ name, among }: { name: string; among: readonly string[] }): JSX.Element {
  const [shared, own] = splitAtDifference(name, among);
  return (
    <span class="team-name" dir="auto">
      {shared && <span class="shared">{shared}</span>}
      <span>{own}</span>
    </span>
  );
}
