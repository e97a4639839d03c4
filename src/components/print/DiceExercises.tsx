import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { Die, DIE_CLASSES } from '@components/dice/Die';
import {
  FACES,
  numbersFrom,
  STANDARD_RULES,
  throwsTotalling,
  totalOf,
  type Throw,
} from '@lib/rules';
import { printWords as words, type SumTask, type WorksheetPart } from '@lib/print';
import { Box, NumberTrack, Sentence } from './blanks';
import { Example } from './Example';

/** Two ten frames to draw in, or with a dot for each pip of a throw. */
function DrawingFrames({ dice }: { dice?: Throw }): JSX.Element {
  const dots = dice?.flatMap((face, which) => Array(face).fill(DIE_CLASSES[which])) ?? [];
  return (
    <div
      class="drawing-frames"
      dir="ltr"
      role="img"
      aria-label={words.drawn.tenFrames(dots.length)}
    >
      {[0, 10].map((start) => (
        <div key={start}>
          {numbersFrom(start, start + 9).map((place) => (
            <span key={place} class={dots[place]} />
          ))}
        </div>
      ))}
    </div>
  );
}

interface SumProps {
  task: SumTask;
  dice: Throw;
  answered: boolean;
}

function Sum({ task, dice, answered }: SumProps): JSX.Element {
  const missing = task === 'missing';
  return (
    <>
      {missing && !answered ? (
        <span class="dice" role="img" aria-label={words.drawn.withBlankDie(dice[0])}>
          <Die face={dice[0]} which={0} />
          <span class="blank-die" />
        </span>
      ) : (
        <Dice dice={dice} rules={STANDARD_RULES} />
      )}
      {task === 'makeTen' && <DrawingFrames dice={answered ? dice : undefined} />}
      {task === 'countAll' ? (
        <span class="sentence" dir="ltr">
          = <Box>{answered && totalOf(dice)}</Box>
        </span>
      ) : (
        <Sentence dice={dice} asks={[missing ? 'second' : 'total']} answered={answered} />
      )}
    </>
  );
}

function exercisesOf(part: WorksheetPart, answered: boolean): JSX.Element[] {
  switch (part.task) {
    case 'howMany':
      return part.faces.map((face, place) => (
        <>
          <span class="dice" role="img" aria-label={words.drawn.pips(face)}>
            <Die face={face} which={place % 2 ? 1 : 0} />
          </span>
          <Box>{answered && face}</Box>
        </>
      ));
    case 'allWays': {
      const ways = throwsTotalling(part.total);
      // Always as many spaces as any total could fill, so that they give nothing away.
      return FACES.map((_, place) => <Sentence dice={ways[place]} answered={answered} />);
    }
    case 'hitOrMiss':
      return part.questions.map((question) => (
        <Example {...question} boxes={answered ? 'answered' : 'open'} />
      ));
    default:
      return part.throws.map((dice) => <Sum task={part.task} dice={dice} answered={answered} />);
  }
}

export function DiceExercises({
  part,
  answered,
}: {
  part: WorksheetPart;
  answered: boolean;
}): JSX.Element {
  return (
    <>
      {part.task === 'countOn' && <NumberTrack />}
      <ul class={`sheet-questions ${part.task}`}>
        {exercisesOf(part, answered).map((question, place) => (
          <li key={place} dir={part.task === 'hitOrMiss' ? undefined : 'ltr'}>
            {question}
          </li>
        ))}
      </ul>
    </>
  );
}
