import { gameLength } from '@lib/probability';
import type { RuleSet } from '@lib/rules';

export interface LengthJob {
  readonly rules: RuleSet;
  readonly players: number;
}

/** A game's length as plain data, which a worker can send. */
export function chancesOfLength({ rules, players }: LengthJob): readonly number[] {
  return gameLength(rules, players).chances;
}
