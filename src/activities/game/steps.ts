// A game, press by press. The class answers aloud, so forward gives each question's right answer.
import { lastThrowOf, stateOf, takeBack, type GameEvent, type Match } from '@lib/engine';
import {
  claimNumber,
  declineClaim,
  finishReading,
  makeNumber,
  passDice,
  questionOf,
  throwDice,
  type Question,
} from '@lib/game';
import { lastIndexWhere } from '@lib/rules';

/** The right answer, unless the events from this throw on say that another was `given`. */
function answer(match: Match, { kind, move, seat }: Question, given?: readonly GameEvent[]): Match {
  switch (kind) {
    case 'total':
      return { ...match, added: true };
    case 'verdict':
      return finishReading(match);
    case 'make': {
      const took = given?.[0]?.type === 'throw' ? given[0].took : undefined;
      const more = (match.found ?? 0) < (took ?? move.reading.gained.length);
      return more ? makeNumber(match) : passDice(match)!;
    }
    case 'claim': {
      const claims = given
        ? given.some((event) => event.type === 'claim' && event.seat === seat)
        : stateOf(match).claimable;
      return (claims ? claimNumber : declineClaim)(match);
    }
  }
}

export function stepForward(match: Match): Match | undefined {
  const question = questionOf(match);
  if (question) return answer(match, question);
  return stateOf(match).ending ? undefined : throwDice(match);
}

/** Tells apart the steps within one throw. */
function placeIn(match: Match): string {
  const question = questionOf(match);
  return question ? `${question.kind} ${question.seat} ${match.found ?? 0}` : 'settled';
}

/** Plays the last throw over again, and stops one step short. */
export function stepBack(match: Match): Match | undefined {
  const { events } = match;
  const last = lastIndexWhere(events, ({ type }) => type !== 'claim');
  if (last < 0) return undefined;
  let before = takeBack(match, last);
  if (events[last]!.type !== 'throw') return before;

  let next = throwDice(before, lastThrowOf(stateOf(match))!.dice);
  for (let asked; (asked = questionOf(next)) && placeIn(next) !== placeIn(match);) {
    before = next;
    next = answer(next, asked, events.slice(last));
  }
  return before;
}

/** Whether the next step is a person's throw of real dice. */
export function wantsRealDice(match: Match): boolean {
  const { realDice, seats } = match.settings;
  const { seat, ending } = stateOf(match);
  return realDice && !ending && !questionOf(match) && seats[seat]!.kind === 'person';
}
