import type { JSX } from 'preact';
import type { Scene } from '@lib/classroom';
import type { AnyThrow } from '@lib/rules';
import { ResultView } from './ResultView';
import { TallyView } from './TallyView';
import { SumView } from './SumView';
import { TeamsView } from './TeamsView';
import { HuntView } from './HuntView';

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
      return <TallyView scene={scene} board={board} />;
    case 'result':
      return <ResultView scene={scene} board={board} onRaceAgain={onRaceAgain} />;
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
