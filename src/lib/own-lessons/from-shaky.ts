import { familyOf, isInFamily, nameFact, type Fact } from '@lib/addition';
import { listOf } from '@lib/language';
import { totalOf } from '@lib/rules';
import { MOST, type OwnLesson, type OwnScreen, type OwnStep } from './own-lesson';
import { largerFirst, STRATEGIES, type Strategy } from './strategies';
import { writeSum } from './typed-sums';

const WARM_UP_SUMS = 3;
/** More than this on the board would take the whole lesson. The rest are left for practice. */
const MOST_TAUGHT = 8;

const strategyOf = (fact: Fact): Strategy =>
  STRATEGIES.find(({ families }) => families.includes(familyOf(fact)))!;

const written = (fact: Fact): string =>
  writeSum({ addends: fact, missing: !!strategyOf(fact).missing });

function step(
  id: string,
  title: string,
  minutes: number,
  screens: OwnScreen[],
  words: Partial<OwnStep>,
): OwnStep {
  return { id, title, minutes, notes: '', ask: '', answer: '', screens, ...words };
}

function warmUp(main: Strategy, taught: readonly Fact[], known: readonly Fact[]): OwnStep {
  const numbers = taught.flat();
  const pairOf = (fact: Fact): string => largerFirst(fact).join();
  // What the strategy rests on, with the very numbers that are to come if the class knows them.
  const worth = (fact: Fact): number =>
    (main.needs.some((family) => isInFamily(fact, family)) ? 4 : 0) +
    (numbers.includes(fact[0]) ? 2 : 0) +
    (fact.includes(0) ? 0 : 1);
  const chosen = known
    .filter((fact) => !taught.some((each) => each.join() === fact.join()))
    .sort((one, other) => worth(other) - worth(one))
    .filter((fact, at, all) => all.findIndex((each) => pairOf(each) === pairOf(fact)) === at)
    .slice(0, WARM_UP_SUMS)
    .map(written)
    .sort((one, other) => Number(other.includes('?')) - Number(one.includes('?')));
  if (chosen.length > 0)
    return step(
      'warm-up',
      'Sums we know',
      3,
      [{ activity: 'add', settings: {}, sums: chosen, apart: true }],
      {
        notes: 'These came easily in practice. Keep it brisk, and answer together.',
        ask: 'Did you work it out, or did you just know?',
      },
    );
  const look = {
    activity: 'add',
    settings: { sums: 'one', flash: '1', picture: 'pips' },
    until: 4,
  };
  return step('warm-up', 'A quick look', 3, [look], {
    notes:
      'No sum counts as known yet, so start with one die. It shows for a moment, and children hold up that many fingers.',
    ask: 'How many did you see? How did you see it?',
  });
}

function pairWork({ panels, say, pairs }: Strategy, example: Fact): OwnStep {
  const pictures = panels(...largerFirst(example)).flatMap(([picture, caption], at) => [
    [`picture${at + 1}`, picture],
    [`caption${at + 1}`, caption],
  ]);
  const settings = { title: 'With a partner', ...Object.fromEntries(pictures), say, timer: '6' };
  return step('in-pairs', 'With a partner', 6, [{ activity: 'slide', settings }], {
    notes: `${pairs} Swap after each turn.`,
    ask: 'How did you work it out?',
  });
}

/** A lesson on the `shaky` sums, the most needed first. Only sums go in, so no name can come out. */
export function lessonFromShaky(shaky: readonly Fact[], known: readonly Fact[] = []): OwnLesson {
  const taught = shaky.slice(0, MOST_TAUGHT);
  const groups = [...new Set(taught.map(strategyOf))]
    .map((strategy) => ({
      strategy,
      facts: taught.filter((fact) => strategyOf(fact) === strategy),
    }))
    .sort((one, other) => other.facts.length - one.facts.length);
  const { strategy: main, facts: mainFacts } = groups[0]!;
  const exit = mainFacts[0]!;
  const rest = shaky.slice(MOST_TAUGHT, MOST_TAUGHT + MOST.sums).map(nameFact);

  const teaching = groups.map(({ strategy: { title, picture, look, notes, ask }, facts }, at) => {
    // The step's title names the strategy, which the class should find for itself.
    const settings = { picture, ...(look && { look }), title: 'Look closely' };
    const screen = { activity: 'add', settings, sums: facts.map(written) };
    return step(`strategy-${at + 1}`, title, Math.max(2, Math.ceil(facts.length * 1.5)), [screen], {
      notes,
      ask,
    });
  });
  const sheet = { title: 'Now your sheet', picture1: 'sheet,pencil', say: main.say, timer: '7' };
  const practice: OwnScreen[] = [
    { activity: 'slide', settings: sheet },
    { activity: 'tablets', settings: {}, sums: rest },
  ];
  const last = {
    activity: 'add',
    settings: { picture: main.picture, look: 'numerals' },
    sums: [written(exit)],
  };

  return {
    id: 'new',
    title:
      groups.length === 1
        ? `Another look: ${main.title.toLowerCase()}`
        : 'Another look at our sums',
    picture: 'throw:?.?',
    aim: `Children find a way into the sums that were shaky in practice: ${listOf(taught.map(nameFact))}.`,
    kit: `The projector, and any tablets. For each pair: ${main.kit}. For each child: this lesson’s worksheet.`,
    steps: [
      warmUp(main, shaky, known),
      ...teaching,
      pairWork(main, mainFacts.at(-1)!),
      step('practice', 'Practise', 7, practice, {
        notes:
          'Everyone starts the worksheet. Press on to the code, and call a group at a time to the tablets. Both ask this lesson’s sums.',
      }),
      step('exit-question', 'Exit question', 2, [last], {
        notes:
          'It is in numerals, with nothing to count. Take every answer before you press on, and note who still counts from 1.',
        ask: 'What is it? How do you know?',
        answer: `${main.missing ? exit[1] : totalOf(exit)}. ${main.answer(...largerFirst(exit))}`,
      }),
    ],
    sections: [
      {
        title: 'Watch for',
        text: groups.map(({ strategy }) => `- ${strategy.watchFor}`).join('\n'),
      },
    ],
  };
}
