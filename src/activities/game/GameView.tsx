import type { JSX } from 'preact';
import { Run } from '@components/dice/Run';
import { Headline } from '@components/stage/Headline';
import type { ViewProps } from '@components/stage/staged';
import { playersOf, words, type PlayedMatch } from '@lib/game';
import { kitOf } from '@lib/rules';
import type { GameScene } from './scene';
import { Table } from './Table';
import './on-stage.css';

export function GameView({ scene, state }: ViewProps<PlayedMatch, GameScene>): JSX.Element {
  const { view, headline, line, drawn, run } = scene;
  const { thrown, question } = view;
  const { seats } = state.settings;
  const layout = seats.length > 2 ? 'in-a-row' : 'facing';
  return (
    <Table
      view={view}
      settings={state.settings}
      class={`on-stage ${layout} seats-${seats.length} dice-of-${kitOf(view.shown.rules).length}`}
      added={question?.kind === 'verdict'}
      tumbling
    >
      <div class="told" role="status">
        {thrown && (
          <p class="visually-hidden">
            {words.events.threw(playersOf(seats)[thrown.seat]!, thrown.dice)}
          </p>
        )}
        <Headline text={headline} />
        <p class={drawn ? 'visually-hidden' : 'stage-line'}>{line}</p>
        {run && <Run dice={thrown!.dice} rules={view.shown.rules} gained={run} />}
      </div>
    </Table>
  );
}
