import type { JSX } from 'preact';
import type { ViewProps } from '@components/stage/staged';
import { SumView } from '@components/sums/SumView';
import { restartRace, type Race } from './race';
import type { RaceScene } from './race-scene';
import { ResultView } from './ResultView';
import { TallyView } from './TallyView';
import { TeamsView } from './TeamsView';

export function RaceView({ scene, state, onChange }: ViewProps<Race, RaceScene>): JSX.Element {
  const { board, team, teams } = scene;
  const again = (): void => onChange(restartRace(state));
  return (
    <>
      {board.kind === 'sum' && (
        <SumView scene={{ ...scene, board }} rules={state.settings.rules} thrower={team} />
      )}
      {board.kind === 'tally' && <TallyView scene={scene} board={board} />}
      {board.kind === 'result' && <ResultView scene={scene} board={board} onRaceAgain={again} />}
      {teams && <TeamsView teams={teams} />}
    </>
  );
}
