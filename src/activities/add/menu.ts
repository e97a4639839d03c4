import type { MenuTool } from '@lib/stage';
import { nameTopic, type Topic, type TopicKind } from './topic';
import { words } from './words';

/** Each idea once. A link can ask for a narrower kind, which then joins the others while it is on. */
const MENU: Record<'size' | 'strategy' | 'other', readonly TopicKind[]> = {
  size: ['to5', 'to10', 'to12', 'to20'],
  strategy: ['add1', 'add2', 'add10', 'add0', 'doubles', 'nearDoubles', 'partners', 'bridging'],
  other: ['one', 'three'],
};

export function topicMenu<State>(
  { kind, facts }: Topic,
  choose: (kind: TopicKind) => State,
): MenuTool<State> {
  const listed = Object.entries(MENU).flatMap(([section, kinds]) =>
    kinds.map((each) => ({ kind: each, section: section as keyof typeof MENU })),
  );
  for (const each of new Set(facts.length > 0 ? (['facts', kind] as const) : [kind]))
    if (!listed.some((entry) => entry.kind === each)) listed.push({ kind: each, section: 'other' });
  return {
    label: words.kind,
    options: listed.map((entry) => nameTopic(entry.kind)),
    sections: listed.map(({ section }) => words.sections[section]),
    chosen: listed.findIndex((entry) => entry.kind === kind),
    onChoose: (at) => choose(listed[at]!.kind),
  };
}
