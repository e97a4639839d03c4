import type { JSX } from 'preact';
import { ChartStage } from '@components/charts/ChartStage';
import { LatestThrow } from '@components/dice/LatestThrow';
import type { ViewProps } from '@components/stage/staged';
import { kitOf } from '@lib/rules';
import type { Throws } from './throws';
import { useThrown } from './use-thrown';
import { words } from './words';

export function ThrowsView({ scene, state }: ViewProps<Throws>): JSX.Element {
  const { view, rules, size } = state;
  const { latest, totals, settling } = useThrown(state);
  return (
    <ChartStage
      {...(view === 'throws' ? totals : settling)}
      title={scene.headline}
      context={words.context(kitOf(rules), size)}
      beside={view === 'throws' && <LatestThrow {...latest} rules={rules} />}
    />
  );
}
