import type { JSX } from 'preact';
import { Headline } from '@components/stage/Headline';
import { Announcement } from '@components/sums/Announcement';
import { BarTable } from '@components/ui/BarTable';
import type { Scene } from '@lib/stage';
import type { ResultBoard } from './race-scene';
import { TeamName } from './TeamName';
import { words } from './words';

interface Props {
  scene: Scene;
  board: ResultBoard;
  onRaceAgain(): void;
}

export function ResultView({ scene, board: { rows }, onRaceAgain }: Props): JSX.Element {
  const names = rows.map(({ name }) => name);
  const best = Math.max(...rows.map(({ score }) => score), 1);
  return (
    <div class="race-result">
      <Headline text={scene.headline} />
      <Announcement scene={scene} />
      <div class="standings felt">
        <p class="stage-context">{scene.context}</p>
        <BarTable
          bare
          rows={rows.map(({ name, score, won }) => ({
            name: <TeamName name={name} among={names} />,
            cells: [{ share: score / best, strong: won }, score],
            class: won ? 'winner' : undefined,
          }))}
        />
      </div>
      {scene.line && <p class="stage-line">{scene.line}</p>}
      <div class="button-row">
        <button type="button" class="button" onClick={onRaceAgain}>
          {words.tools.again}
        </button>
        {!scene.forward && <p class="stage-context">{words.result.choices}</p>}
      </div>
    </div>
  );
}
