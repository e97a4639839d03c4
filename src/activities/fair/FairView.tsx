import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ChartStage } from '@components/charts/ChartStage';
import type { ViewProps } from '@components/stage/staged';
import { describeRules } from '@lib/text';
import type { Fair, FairScene } from './fair';
import { describeRaces, useRaces, winsSpec } from './races';

export function FairView({ scene, state }: ViewProps<Fair, FairScene>): JSX.Element {
  const races = useRaces(state);
  return (
    <ChartStage
      title={scene.headline}
      context={describeRules(state.rules)}
      summary={scene.line ?? describeRaces(races)}
      spec={useMemo(() => winsSpec(races, scene.exact, true), [races, scene])}
    />
  );
}
