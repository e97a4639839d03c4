import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { Makings } from '@components/dice/Run';
import { Headline } from '@components/stage/Headline';
import type { ViewProps } from '@components/stage/staged';
import { Announcement } from '@components/sums/Announcement';
import { CENTENNIAL_RULES as RULES, countedFaces } from '@lib/rules';
import type { Makes, MakesScene } from './makes';
import { words } from './words';
import './makes.css';

export function MakesView({ scene, state }: ViewProps<Makes, MakesScene>): JSX.Element {
  const { makings, large, small, missed, forward } = scene;
  const { dice, need } = state;
  const lit = forward ? makings.at(-1)?.counted : undefined;
  return (
    <div class="makes-parts">
      <Headline text={scene.headline} />
      <Announcement scene={scene} />
      <Dice dice={dice} rules={RULES} counted={lit} />
      <div class={need ? 'makes-found' : 'makes-found grouped'} dir="ltr">
        {need ? (
          <>
            {makings.length > 0 && <Makings dice={dice} makings={makings} rules={RULES} />}
            {missed && <s aria-hidden="true">{missed}</s>}
          </>
        ) : (
          words.list.groups.map((name, at) => {
            const group = makings.filter(
              ({ counted }) => countedFaces(dice, counted).length === at + 1,
            );
            return (
              group.length > 0 && (
                <div key={at}>
                  <p class="stage-context">{name}</p>
                  <Makings dice={dice} makings={group} rules={RULES} />
                </div>
              )
            );
          })
        )}
      </div>
      <div class="makes-said">
        {large && <p class={forward ? 'makes-large' : 'makes-large verdict'}>{large}</p>}
        {small && <p>{small}</p>}
      </div>
    </div>
  );
}
