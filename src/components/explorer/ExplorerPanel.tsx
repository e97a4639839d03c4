import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { EventGrid } from '@components/dice/EventGrid';
import { Choice } from '@components/ui/Choice';
import { EventMenu, EventValue } from '@components/ui/EventChoice';
import { LinkNotice } from '@components/ui/Notice';
import { OtherDice } from '@components/ui/OtherDice';
import { StepRuleSwitch } from '@components/ui/StepRuleSwitch';
import { Switch } from '@components/ui/Switch';
import { useLinked } from '@components/ui/use-linked';
import { useNoted } from '@components/ui/use-noted';
import {
  askAbout,
  canStack,
  EXPLORER_LINK,
  explorerWords as words,
  exploreUnder,
  exploringToLink,
  readExploring,
  throwOnShow,
  VIEWS,
  type Exploring,
} from '@lib/explorer';
import { ADDRESS, href, notedSource } from '@lib/platform';
import type { ThrowEvent } from '@lib/probability';
import { allowsDoubleStep, type AnyThrow, type RuleSet } from '@lib/rules';
import { keepChosenInView } from './keep-in-view';
import { ThrowDetail } from './ThrowDetail';
import { WaysSummary } from './WaysSummary';
import './explorer.css';

interface Props {
  heading?: 'h1' | 'h3';
  /** The page's own game. The explorer then offers no other, and leaves the address alone. */
  rules?: RuleSet;
  /** Without it, presenting is a link to the explorer's own page. */
  onPresent?(): void;
  /** A view of the same question that takes the panel's place. */
  cover?(change: (part: Partial<Exploring>) => void): JSX.Element;
}

export function ExplorerPanel(props: Props): JSX.Element {
  const { heading: Heading = 'h3', rules: game, onPresent, cover } = props;
  const { state, change, problems } = useLinked<Exploring>(
    {
      read: (search) => readExploring(search, game),
      write: (next, search) => EXPLORER_LINK.query(exploringToLink(next), search),
    },
    game ? notedSource('explorer') : ADDRESS,
  );
  const [hitsOnly, setHitsOnly] = useNoted('hitsOnly', v.boolean(), false);
  const root = useRef<HTMLDivElement>(null);
  const stepped = useRef(false);
  const { rules, event, view } = state;
  const selected = throwOnShow(state);

  useLayoutEffect(() => {
    if (stepped.current) keepChosenInView(root.current!);
    stepped.current = false;
  });

  // On a phone, the options are well below the throws that they change.
  const showGrid = (): void =>
    root.current!.querySelector('.throw-grid')!.scrollIntoView({ block: 'nearest' });
  const ask = (event: ThrowEvent): void => change({ event, chosen: undefined });
  const choose = (chosen: AnyThrow): void => change({ chosen });
  const step = (chosen: AnyThrow): void => {
    stepped.current = true;
    choose(chosen);
  };

  return (
    <div ref={root} class="explorer">
      <LinkNotice problems={problems} />
      {cover?.(change)}
      <div class={cover ? 'explorer-parts covered' : 'explorer-parts'}>
        <div class="explorer-question">
          <Heading>{askAbout(event)}</Heading>
          <EventValue event={event} rules={rules} onChange={ask} />
        </div>
        <WaysSummary event={event} rules={rules} />
        <div class="explorer-throws">
          <EventGrid
            event={event}
            rules={rules}
            selected={selected}
            onChoose={choose}
            onMove={step}
            stacked={view === 'stacks' && canStack(rules)}
          />
          <ThrowDetail
            event={event}
            rules={rules}
            dice={selected}
            hitsOnly={hitsOnly}
            onStep={step}
          />
        </div>
        <div class="explorer-options screen-only">
          <Switch label={words.hitsOnly} on={hitsOnly} onChange={setHitsOnly} />
          {event.kind === 'number' && allowsDoubleStep(rules) && (
            <StepRuleSwitch
              doubleStep={rules.doubleStep}
              onChange={(doubleStep) => change({ rules: { ...rules, doubleStep } })}
            />
          )}
          {canStack(rules) && (
            <Choice
              label={words.view}
              hideLabel
              options={VIEWS}
              name={(option) => words.views[option]}
              value={view}
              onChange={(view) => {
                change({ view });
                showGrid();
              }}
            />
          )}
          <div class="explorer-more">
            <EventMenu
              event={event}
              rules={rules}
              onChange={(next) => {
                ask(next);
                showGrid();
              }}
            />
            {onPresent ? (
              <button type="button" class="button" onClick={onPresent}>
                {words.present}
              </button>
            ) : (
              <a
                class="button"
                href={href('/explore/', EXPLORER_LINK.query(exploringToLink(state), 'present=1'))}
              >
                {words.present}
              </a>
            )}
          </div>
          {!game && (
            <OtherDice
              rules={rules}
              onChange={(next) => change(exploreUnder(state, next))}
              goalLabel={words.goal}
            />
          )}
        </div>
      </div>
    </div>
  );
}
