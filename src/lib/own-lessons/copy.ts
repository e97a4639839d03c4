import { factList } from '@lib/addition';
import { DICE_LINK } from '@lib/game-link';
import { nameOfPlan, type Plan, type Screen } from '@lib/lesson';
import { kindOf } from './kinds';
import type { OwnLesson, OwnScreen } from './own-lesson';
import { CHOOSES_SUMS, without } from './fields';
import { writeSum } from './typed-sums';

/** A teacher's text cannot link, so ours keeps only the words of its links. */
const unlinked = (prose: string = ''): string => prose.replace(/\[([^\]]+)\]\(\/[^)\s]*\)/g, '$1');

/** The sums that a screen lists, or whose every throw it sets. */
function sumsOf(
  { activity, until }: Screen,
  settings: OwnScreen['settings'],
): string[] | undefined {
  const { facts, throws, sums, ask } = settings;
  const thrown =
    activity === 'add' && sums !== 'one' && throws
      ? DICE_LINK.settings.throws.read(throws)
      : undefined;
  const scripted = until && thrown && thrown.length >= until ? thrown.slice(0, until) : undefined;
  const missing =
    ask === 'missing' || ['missing', 'ten'].includes(sums!) || settings.family === 'partners';
  return (facts ? factList.read(facts) : scripted)?.map((addends) =>
    writeSum({ addends, missing: activity === 'add' && missing && addends.length === 2 }),
  );
}

function copyScreen(screen: Screen): OwnScreen {
  const { activity, link, until, shares } = screen;
  const settings = Object.fromEntries(new URLSearchParams(link));
  const sums = kindOf(screen)?.addends && sumsOf(screen, settings);
  return sums
    ? { activity, settings: without(settings, CHOOSES_SUMS), sums, apart: kindOf(screen)?.apart }
    : { activity, settings, until, shares };
}

/** One of our plans, as a teacher's own. It gets an id of its own when it is kept. */
export function copyOf(plan: Plan): OwnLesson {
  const { title, aim, kit, game, opening, steps, sections } = plan;
  return {
    id: nameOfPlan(plan),
    title,
    picture: new URLSearchParams(opening).get('picture1') ?? '',
    aim: unlinked(aim),
    kit: unlinked(game ? `${kit}\n\n**The game.** ${game}` : kit),
    steps: steps.map(({ id, title, minutes, notes, ask, answer, screens }) => ({
      id,
      title,
      minutes,
      notes: unlinked(notes),
      ask: unlinked(ask),
      answer: unlinked(answer),
      screens: screens.map(copyScreen),
    })),
    sections: sections.map(({ title, text }) => ({ title, text: unlinked(text) })),
  };
}
