import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { LinkNotice } from '@components/ui/Notice';
import { StorageNotice } from '@components/ui/StorageNotice';
import { latestPool, POOL_LINK } from '@lib/class-results';
import { device } from '@lib/platform';
import { CLOCK_NUMBERS } from '@lib/rules';
import { SIMULATOR_LINK } from '@lib/simulator';
import { capitalise } from '@lib/text';
import { ClassPool } from './ClassPool';
import './class-results.css';

const KINDS = ['totals', 'waits'] as const;
const NOTE = 'class-need';

interface View {
  readonly kind: (typeof KINDS)[number];
  readonly need: number;
}

const USUAL: View = { kind: 'totals', need: 12 };

export function ClassResults(): JSX.Element {
  const [view, setView] = useState(USUAL);
  const [problems, setProblems] = useState<string[]>([]);
  const pool = view.kind === 'totals' ? 'totals' : view.need;

  useEffect(() => {
    const { values, problems } = POOL_LINK.read();
    const latest = latestPool(device);
    // The simulator changes `need` in the address, so the class's own choice is noted apart.
    const needs = [Number(device.recall(NOTE)), SIMULATOR_LINK.read().values.need, latest];
    const need = needs.map(Number).find((each) => CLOCK_NUMBERS.includes(each)) ?? USUAL.need;
    const kind = values.pool ?? (typeof latest === 'number' ? 'waits' : USUAL.kind);
    setView({ kind, need });
    setProblems(problems);
    if (kind === 'waits') device.note(NOTE, String(need));
  }, []);

  const change = (part: Partial<View>): void => {
    const next = { ...view, ...part };
    setView(next);
    POOL_LINK.update({ pool: next.kind });
    device.note(NOTE, String(next.need));
  };

  return (
    <div class="class-results">
      <LinkNotice problems={problems} />
      <StorageNotice subject="your class’s results" />
      <form class="class-choices screen-only">
        <Choice
          label="What we collected"
          hideLabel
          options={KINDS}
          name={(kind) => capitalise(kind)}
          value={view.kind}
          onChange={(kind) => change({ kind })}
        />
        {view.kind === 'waits' && (
          <Choice
            class="numbers"
            label="The number we waited for"
            hideLabel
            options={CLOCK_NUMBERS}
            value={view.need}
            onChange={(need) => change({ need })}
          />
        )}
      </form>
      <ClassPool key={pool} pool={pool} />
    </div>
  );
}
