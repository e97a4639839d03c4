import type { JSX } from 'preact';
import { SumPicture } from '@components/addition/SumPicture';
import { stepsOf, type Fact, type Picture } from '@lib/addition';
import { LOOKS, sumScenes, type Drawing } from '@lib/sums';
import { Die } from '@components/dice/Die';
import { Cloth } from './Cloth';
import './sample.css';

/** Small sums, so that each picture is clear at a small size. */
const SUMS: Record<Picture, Fact> = {
  pips: [3, 2],
  frames: [5, 2],
  rows: [3, 4],
  line: [3, 2],
  parts: [3, 2],
};

function Drawn({ picture }: { picture: Picture }): JSX.Element {
  return <SumPicture compact step={stepsOf({ addends: SUMS[picture] }, { picture }).at(-1)!} />;
}

/** One of the ways to draw a sum or its dice, in small. */
export function Sample({ name }: { name: string }): JSX.Element {
  const look = LOOKS.find((each) => each === name);
  if (!look) {
    const pictures: Picture[] = name === 'auto' ? ['frames', 'rows'] : [name as Picture];
    return (
      <span class="sum-sample">
        {pictures.map((picture) => (
          <Drawn key={picture} picture={picture} />
        ))}
      </span>
    );
  }
  const drawing: Drawing = { look, picture: 'auto' };
  const { dice } = sumScenes(drawing, { addends: [5, 2] }, 0).at(-2)!.board;
  return (
    <span class="dice">
      {dice.map(({ which, value, numeral, covered }) => (
        <span key={which} class="counting-die">
          <Die which={which} face={covered ? 0 : value} numeral={numeral} />
          <svg class="pip-numbers" viewBox="0 0 100 100">
            {covered && <Cloth />}
          </svg>
        </span>
      ))}
    </span>
  );
}
