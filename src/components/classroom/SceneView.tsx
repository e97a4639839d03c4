import type { JSX } from 'preact';
import { onDemand } from '@components/ui/on-demand';
import type { Scene } from '@lib/classroom';
import type { AnyThrow } from '@lib/rules';
import { Later } from './Later';
import { SumView } from './SumView';
import { TeamsView } from './TeamsView';

const HuntView = onDemand('The grid', async () => (await import('./HuntView')).HuntView);

interface Props {
  scene: Scene;
  onChoose(dice: AnyThrow): void;
  onRaceAgain(): void;
}

function BoardView({ scene, onChoose, onRaceAgain }: Props): JSX.Element {
  const { board } = scene;
  switch (board.kind) {
    case 'sum':
      return <SumView scene={scene} board={board} />;
    case 'hunt':
      return <HuntView scene={scene} board={board} onChoose={onChoose} />;
    case 'tally':
      return <Later>{({ TallyView }) => <TallyView scene={scene} board={board} />}</Later>;
    case 'result':
      return (
        <Later>
          {({ ResultView }) => <ResultView scene={scene} board={board} onRaceAgain={onRaceAgain} />}
        </Later>
      );
  }
}

export function SceneView(props: Props): JSX.Element {
  const { teams } = props.scene;
  return (
    <>
      <BoardView {...props} />
      {teams && <TeamsView teams={teams} />}
    </>
  );
}
