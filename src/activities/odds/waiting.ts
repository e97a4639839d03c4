// The parts about waiting: for a 12, for a whole game, and for a rival.
import { meanWait, OUTCOMES, waitDistribution, winChances } from '@lib/probability';
import { CLOCK_NUMBERS, FACES, STANDARD_RULES, sum } from '@lib/rules';
import { among, type Needs, type Part } from './part';
import { crowdAfter, throwsForTwelve, waitsOfOthers } from './samples';
import { words } from './words';

const LAST = CLOCK_NUMBERS.length;
const meanFor = (need: number): number => meanWait(need, STANDARD_RULES).valueOf();
const exactMedian = (): number => waitDistribution(LAST, STANDARD_RULES).median;

/** So many throws go one to a press, and the rest so many to a press. */
const HANDFUL = 10;
const OTHERS = 100;

const pressesFor = (throws: number): number =>
  throws <= HANDFUL ? throws : HANDFUL + Math.ceil((throws - HANDFUL) / HANDFUL);

export const wait: Part = {
  toldEarly: true,
  random: true,
  lastBeat: (seed) => pressesFor(throwsForTwelve(seed).length) + 3,
  question: () => among(words.wait.ask(OUTCOMES), exactMedian(), [OUTCOMES / 2, OUTCOMES]),
  beat({ seed, at }) {
    const say = words.wait;
    const all = throwsForTwelve(seed);
    const own = all.length;
    const since = at - pressesFor(own);
    if (since <= 0) {
      const thrown = all.slice(0, at <= HANDFUL ? at : (at - HANDFUL + 1) * HANDFUL);
      const made = since === 0;
      return {
        picture: { kind: 'throws', title: say.thrown(thrown.length), thrown, made },
        line: made ? say.made(own) : at ? say.missed(thrown.length) : say.start,
        forward: made ? say.others : words.throwMore(at < HANDFUL ? 1 : HANDFUL),
      };
    }
    const others = waitsOfOthers(seed, OTHERS);
    const waits = [...others, own].sort((one, other) => one - other);
    const [median, mean] = [waits[OTHERS / 2]!, sum(waits) / waits.length];
    const lines = [
      say.among(own, others.filter((each) => each > own).length, OTHERS),
      say.median(median, exactMedian()),
      say.mean(mean, meanFor(LAST), exactMedian()),
    ];
    return {
      picture: {
        kind: 'waits',
        title: say.everyone(OTHERS),
        waits,
        own,
        median: since > 1 ? median : undefined,
        mean: since > 2 ? mean : undefined,
      },
      line: lines[since - 1]!,
      forward: say.presses[since - 1],
    };
  },
};

/** As many misses as the mean wait, which is when a 12 feels owed. */
export const MISSES = OUTCOMES;

export const due: Part = {
  random: true,
  lastBeat: () => 3,
  question: () => ({ ask: words.due.ask(MISSES), options: words.due.options, right: 1 }),
  beat({ seed, at }) {
    const say = words.due;
    const players = OUTCOMES * (at < 3 ? 100 : 1000);
    const fresh = at > 0 ? crowdAfter(0, players, seed) : undefined;
    const unlucky = at > 1 ? crowdAfter(MISSES, players, seed) : undefined;
    const [first = 0, second = 0] = [fresh?.hits.length, unlucky?.hits.length];
    const lines = [
      say.start,
      say.fresh(first, players),
      say.unlucky(first, second),
      say.settled(first / players, second / players, 1 / OUTCOMES),
    ];
    return {
      picture: { kind: 'crowds', title: say.title(players), fresh, unlucky },
      line: lines[at]!,
      forward: say.presses[at],
    };
  },
};

export const game: Part = {
  lastBeat: () => 3,
  question: () => ({ ask: words.game.ask, options: words.game.options, right: 2 }),
  beat({ at }) {
    const say = words.game;
    const waits = CLOCK_NUMBERS.slice(0, at * FACES.length).map(meanFor);
    const firstHalf = sum(waits.slice(0, FACES.length));
    const joined = at === 3;
    const lines = [say.start, say.quick, say.slow, say.joined(firstHalf, meanFor(LAST))];
    return {
      picture: { kind: 'game', title: joined ? say.whole(sum(waits)) : say.title, waits, joined },
      line: lines[at]!,
      forward: say.presses[at],
    };
  },
};

const LEAD: Needs = [12, 7];
const STANDINGS: readonly Needs[] = [LEAD, LEAD, [12, 11], [12, 12], [6, 1], [1, 1]];
const TENTHS = [5, 7, 9];

/** Your chance of winning, when your rival throws next. */
const chanceFrom = ([you, rival]: Needs): number => winChances(STANDARD_RULES, [rival, you])[1]!;

export const lead: Part = {
  lastBeat: () => STANDINGS.length - 1,
  answeredAt: 1,
  question: () => ({
    ask: words.lead.ask(...LEAD),
    options: TENTHS.map(words.lead.inTen),
    right: TENTHS.indexOf(Math.round(chanceFrom(LEAD) * 10)),
  }),
  beat({ at, needs = STANDINGS[at]! }) {
    const say = words.lead;
    const chance = at > 0 ? chanceFrom(needs) : undefined;
    return {
      picture: { kind: 'lead', title: say.title, needs, chance },
      line: chance === undefined ? say.start : say.standing(...needs, chance),
      forward: at === 0 ? say.show : at < STANDINGS.length - 1 ? say.move : undefined,
    };
  },
};
