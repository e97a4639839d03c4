import type { JSX } from 'preact';
import { Headline } from '@components/stage/Headline';
import { Bar } from '@components/ui/Bar';
import type { ResultBoard, Scene } from '@lib/classroom';
import { Announcement } from './Announcement';

interface Props {
  scene: Scene;
  board: ResultBoard;
  onRaceAgain(): void;
}

export function ResultView({ scene, board: { rows }, onRaceAgain }: Props): JSX.Element {
  const best = Math.max(...rows.map(({ score }) => score), 1);
  return (
    <div class="race-result">
      <Headline text={scene.headline} />
      <Announcement scene={scene} />
      <p class="stage-context">{scene.context}</p>
      <ul>
        {rows.map(({ name, score, won }) => (
          <li key={name} class={won ? 'winner' : undefined}>
            <span class="team-name">{name}</span>
            <Bar share={score / best} strong={won} />
            <span>{score}</span>
          </li>
        ))}
      </ul>
      <button type="button" class="button" onClick={onRaceAgain}>
        Race again
      </button>
    </div>
  );
}
