import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { EventGrid } from '@components/dice/EventGrid';
import { Share } from '@components/share/Share';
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
  findingFor,
  findingSchema,
  meet,
  readExploring,
  readingOrder,
  throwOnShow,
  type Finding,
  type Progress,
  VIEWS,
  type Exploring,
} from '@lib/explorer';
import { isComplete } from '@lib/hunt';
import { ADDRESS } from '@lib/platform';
import type { ThrowEvent } from '@lib/probability';
import { allowsDoubleStep, type AnyThrow } from '@lib/rules';
import { FindThem } from './FindThem';
import { keepChosenInView } from './keep-in-view';
import { ThrowDetail } from './ThrowDetail';
import { WaysSummary } from './WaysSummary';
import { YourChart } from './YourChart';
import './explorer.css';

const PROGRESS = v.record(v.string(), v.array(v.number()));
const FINDING = v.optional(findingSchema);

interface Props {
  heading?: 'h1' | 'h2';
  onPresent(): void;
  /** A view of the same question that takes the panel's place. */
  cover?(change: (part: Partial<Exploring>) => void): JSX.Element;
}

export function ExplorerPanel(props: Props): JSX.Element {
  const { heading: Heading = 'h2', onPresent, cover } = props;
  const { state, change, problems } = useLinked<Exploring>(
    {
      read: readExploring,
      write: (next, search) => EXPLORER_LINK.query(exploringToLink(next), search),
    },
    ADDRESS,
  );
  const [hitsOnly, setHitsOnly] = useNoted('hitsOnly', v.boolean(), false);
  const [progress, setProgress] = useNoted<Progress>('walked', PROGRESS, {});
  const [picks, setPicks] = useNoted<Finding | undefined>('finding', FINDING, undefined);
  const root = useRef<HTMLDivElement>(null);
  const stepped = useRef(false);
  const { rules, event, view } = state;
  const selected = throwOnShow(state);
  const stacked = view === 'stacks' && canStack(rules);
  const finding = picks && findingFor(event, rules, picks);
  const hidesAnswer = finding && !isComplete(finding, state);

  useLayoutEffect(() => {
    if (stepped.current) keepChosenInView(root.current!);
    stepped.current = false;
  });

  // On a phone, the options are well below the throws that they change.
  const showGrid = (): void =>
    root.current!.querySelector('.throw-grid')!.scrollIntoView({ block: 'nearest' });
  const ask = (event: ThrowEvent): void => change({ event, chosen: undefined });
  const choose = (chosen: AnyThrow, next?: ThrowEvent): void => {
    if (!finding) {
      const met = meet(progress, event, rules, [selected]);
      setProgress(meet(met, next ?? event, rules, [chosen]));
    }
    change({ chosen, event: next ?? event });
  };
  const step: typeof choose = (chosen, next) => {
    stepped.current = true;
    choose(chosen, next);
  };
  const find = (next?: Finding): void => {
    setPicks(next);
    if (next && isComplete(next, state))
      setProgress(meet(progress, event, rules, readingOrder(rules)));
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
        <WaysSummary event={event} rules={rules} hidden={hidesAnswer} hideKey={!!finding} />
        <div class="explorer-throws">
          {finding ? (
            <FindThem
              {...{ event, rules, finding, stacked }}
              chosen={state.chosen}
              onChoose={choose}
              onMove={step}
              onChange={find}
              onAsk={ask}
            />
          ) : (
            <>
              <EventGrid {...{ event, rules, selected, stacked }} onChoose={choose} onMove={step} />
              <ThrowDetail {...{ event, rules, hitsOnly }} dice={selected} onStep={step} />
            </>
          )}
        </div>
        <div class="explorer-options screen-only">
          <YourChart progress={progress} event={event} rules={rules} />
          <div class="explorer-more">
            <button
              type="button"
              class="button"
              aria-pressed={!!finding}
              onClick={() => {
                find(finding ? undefined : findingFor(event, rules));
                change({ chosen: undefined });
                root.current!.scrollIntoView();
              }}
            >
              {words.find.start}
            </button>
            <Share address={EXPLORER_LINK.href('/explore/', exploringToLink(state))} />
            <button type="button" class="button" onClick={onPresent}>
              {words.present}
            </button>
          </div>
          {event.kind === 'number' && allowsDoubleStep(rules) && (
            <StepRuleSwitch
              doubleStep={rules.doubleStep}
              onChange={(doubleStep) => change({ rules: { ...rules, doubleStep } })}
            />
          )}
          <details class="fold">
            <summary>{words.more}</summary>
            <div class="fields">
              <Switch label={words.hitsOnly} on={hitsOnly} onChange={setHitsOnly} />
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
              <EventMenu
                event={event}
                rules={rules}
                onChange={(next) => {
                  ask(next);
                  showGrid();
                }}
              />
              <OtherDice
                rules={rules}
                onChange={(next) => change(exploreUnder(state, next))}
                goalLabel={words.goal}
              />
            </div>
          </details>
        </div>
      </div>
    </div>
  );
}
