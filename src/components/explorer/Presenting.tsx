import type { JSX } from 'preact';
import * as v from 'valibot';
import { EventGrid } from '@components/dice/EventGrid';
import { Headline } from '@components/stage/Headline';
import { Stage } from '@components/stage/Stage';
import { useNoted } from '@components/ui/use-noted';
import { EVENT_NAMES, eventOf, valueOf, valuesFor } from '@lib/events';
import {
  canStack,
  stepWalk,
  WALK_START,
  walkScene,
  type Exploring,
  type Walk,
} from '@lib/explorer';
import { outcomesOf, type ThrowEvent } from '@lib/probability';
import { menuOf, type Tool } from '@lib/stage';
import { LargeThrow } from './LargeThrow';
import './presenting.css';

const progressSchema = v.object({ about: v.string(), judged: v.number(), asking: v.boolean() });

interface Props {
  state: Exploring;
  onChange(part: Partial<Exploring>): void;
  onExit(): void;
}

/** The explorer on a projector: the clicker walks through every throw, and the chance comes last. */
export function Presenting({
  state: { event, rules, view },
  onChange,
  onExit,
}: Props): JSX.Element {
  const about = JSON.stringify([event, rules.dice]);
  const [progress, setProgress] = useNoted('walk', progressSchema, { about, ...WALK_START });
  const [askFirst, setAskFirst] = useNoted('askFirst', v.boolean(), false);
  const walk = progress.about === about ? progress : WALK_START;
  const setWalk = (next: Walk): void => setProgress({ ...next, about });
  const scene = walkScene(walk, event, rules);
  const throws = outcomesOf(rules);
  const stacked = view === 'stacks' && canStack(rules);

  const ask = (event: ThrowEvent): void => onChange({ event, chosen: undefined });
  const values = valuesFor(event.kind, rules);
  const tools: (Tool | false)[] = [
    values.length > 0 && {
      label: event.kind === 'total' ? 'The total' : 'The number',
      options: values.map((value) => `${event.kind === 'total' ? 'Total' : 'Need'} ${value}`),
      chosen: values.indexOf(valueOf(event)!),
      onChoose: (index) => ask(eventOf(event.kind, rules, values[index])),
    },
    scene.forward
      ? {
          label: 'Show all',
          byClicker: true,
          off: walk.judged === throws,
          onPress: () => setWalk({ judged: throws, asking: false }),
        }
      : { label: 'Start again', byClicker: true, onPress: () => setWalk(WALK_START) },
    {
      ...menuOf('Look for', EVENT_NAMES, event.kind, (kind) =>
        ask(eventOf(kind, rules, valueOf(event))),
      ),
      folded: true,
    },
    {
      label: 'Ask before each verdict',
      folded: true,
      pressed: askFirst,
      onPress: () => setAskFirst(!askFirst),
    },
    canStack(rules) && {
      label: 'Stacks by total',
      folded: true,
      pressed: stacked,
      onPress: () => onChange({ view: stacked ? 'grid' : 'stacks' }),
    },
  ];

  return (
    <Stage
      class="walk"
      forward={scene.forward}
      canGoBack={walk.judged > 0 || walk.asking}
      onStep={(forward) => setWalk(stepWalk(walk, forward, throws, askFirst))}
      tools={tools.filter((tool) => tool !== false)}
      onExit={onExit}
    >
      <div class="walk-grid">
        <EventGrid
          event={event}
          rules={rules}
          judged={scene.judged}
          selected={scene.dice}
          stacked={stacked}
        />
      </div>
      <div class="walk-words">
        <Headline text={scene.headline} />
        <div role="status">
          {scene.dice && (
            <LargeThrow dice={scene.dice} rules={rules} event={walk.asking ? undefined : event} />
          )}
          {scene.count && <p class="walk-count">{scene.count}</p>}
          <p class="walk-line">{scene.line}</p>
          <p class="stage-context">{scene.tally}</p>
        </div>
      </div>
    </Stage>
  );
}
