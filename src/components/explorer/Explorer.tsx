import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ReadingGrid } from '@components/dice/ReadingGrid';
import { Choice } from '@components/ui/Choice';
import { LinkNotice } from '@components/ui/Notice';
import { StepRuleSwitch } from '@components/ui/StepRuleSwitch';
import { EXPLORER_LINK } from '@lib/explorer';
import { linkProblem, unlessUsual } from '@lib/platform';
import { hitsFor } from '@lib/probability';
import { CLOCK_NUMBERS, isStandardThrow, STANDARD_RULES, type Throw } from '@lib/rules';
import { aNumber } from '@lib/text';
import { ThrowDetail } from './ThrowDetail';
import { WaysSummary } from './WaysSummary';
import './explorer.css';

const VIEWS = { grid: 'Grid', stacks: 'Stacks by total' } as const;

interface Settings {
  need: number;
  doubleStep: boolean;
  view: keyof typeof VIEWS;
}

const USUAL: Settings = { need: 5, doubleStep: false, view: 'grid' };

export function Explorer({ heading: Heading = 'h3' }: { heading?: 'h1' | 'h3' }): JSX.Element {
  const [settings, setSettings] = useState(USUAL);
  const [chosen, setChosen] = useState<Throw>();
  const [problems, setProblems] = useState<string[]>([]);
  const parts = useRef<HTMLDivElement>(null);
  const { need, doubleStep, view } = settings;
  const rules = { ...STANDARD_RULES, doubleStep };
  const selected = chosen ?? hitsFor(need)[0]!;

  useEffect(() => {
    const { values, problems } = EXPLORER_LINK.read();
    // Only the simulator knows what to do with the whole clock.
    if (values.need === 'clock') problems.push(linkProblem('need', 'a number from 1 to 12 here'));
    setSettings({
      need: typeof values.need === 'number' ? values.need : USUAL.need,
      doubleStep: values.double ?? USUAL.doubleStep,
      view: values.view ?? USUAL.view,
    });
    setChosen(values.show?.find(isStandardThrow));
    setProblems(problems);
  }, []);

  const change = (part: Partial<Settings>): void => {
    const next = { ...settings, ...part };
    setSettings(next);
    if (part.need) setChosen(undefined);
    // On a phone the switch is well below the throws that it is about to slide.
    if (part.view)
      parts.current!.querySelector('.throw-grid')!.scrollIntoView({ block: 'nearest' });
    EXPLORER_LINK.update({
      need: next.need,
      double: unlessUsual(next.doubleStep, USUAL.doubleStep),
      view: unlessUsual(next.view, USUAL.view),
      show: undefined,
    });
  };

  return (
    <div class="explorer">
      <LinkNotice problems={problems} />
      <div ref={parts} class="explorer-parts">
        <div class="explorer-question">
          <Heading>Which throws make {aNumber(need)}?</Heading>
          <Choice
            class="numbers"
            label="The number you need"
            hideLabel
            options={CLOCK_NUMBERS}
            value={need}
            onChange={(need) => change({ need })}
          />
        </div>
        <WaysSummary need={need} rules={rules} />
        <ReadingGrid
          need={need}
          rules={rules}
          selected={selected}
          onChoose={setChosen}
          onMove={setChosen}
          stacked={view === 'stacks'}
        />
        <ThrowDetail need={need} rules={rules} dice={selected} onStep={setChosen} />
        <div class="explorer-options">
          <Choice
            label="View"
            hideLabel
            options={['grid', 'stacks'] as const}
            name={(option) => VIEWS[option]}
            value={view}
            onChange={(view) => change({ view })}
          />
          <StepRuleSwitch
            doubleStep={doubleStep}
            onChange={(doubleStep) => change({ doubleStep })}
          />
        </div>
      </div>
    </div>
  );
}
