import type { JSX } from 'preact';
import { createWorksheet, factsIn, nameSums, type Sums, type WorksheetPart } from '@lib/print';
import { FactExercises } from './FactExercises';
import { DiceExercises } from './DiceExercises';
import { Part, Sheet } from './Sheet';
import './worksheet.css';

const LEVEL_TITLES: Record<number, string> = {
  1: 'Count the pips',
  2: 'Count on and double',
  3: 'Ten and beyond',
};

const FIRST_LEVEL = 1;

export interface WorksheetChoice extends Sums {
  /** Used when no sums are chosen. */
  level?: number;
  seed: number;
}

/** What a link without settings shows, so that it too always prints the same sheet. */
export const FIRST_WORKSHEET: WorksheetChoice = { level: FIRST_LEVEL, seed: 1 };

export function nameWorksheet({ level = FIRST_LEVEL, seed, ...sums }: WorksheetChoice): string {
  return `${factsIn(sums).length > 0 ? nameSums(sums) : `Level ${level}`}, sheet ${seed}`;
}

function wordingOf(part: WorksheetPart): [title: string, hint: string] {
  switch (part.task) {
    case 'howMany':
      return ['How many?', 'Can you tell without counting?'];
    case 'countAll':
      return ['How many altogether?', 'Count all the pips.'];
    case 'countOn':
      return ['Count on', 'Start at the bigger number. Hop along the track.'];
    case 'doubles':
      return ['Doubles and near doubles', 'Each double helps with the one below it.'];
    case 'makeTen':
      return ['Make ten', 'Draw a dot for each pip. Fill the top frame first.'];
    case 'missing':
      return ['The missing die', 'Draw its pips, and write the number.'];
    case 'allWays':
      return [`Find every throw with a total of ${part.total}`, 'You may not need every space.'];
    case 'hitOrMiss':
      return ['Hit or miss?', 'Look at each die, then the total. Tick one box.'];
  }
}

interface Props extends Partial<WorksheetChoice> {
  answered?: boolean;
}

/** A worksheet, or the same page with its answers written in. */
export function Worksheet(props: Props): JSX.Element {
  const { level = FIRST_LEVEL, seed = FIRST_WORKSHEET.seed, answered = false, ...sums } = props;
  const onFacts = factsIn(sums).length > 0;
  const title = onFacts ? 'Adding within 20' : LEVEL_TITLES[level]!;
  return (
    <Sheet
      title={answered ? `Answers: ${title.toLowerCase()}` : title}
      edition={nameWorksheet({ level, seed, ...sums })}
      signed={answered ? undefined : 'Name'}
      foot={onFacts ? 'Stuck? Build the sum with counters in two colours.' : undefined}
    >
      {onFacts ? (
        <FactExercises sums={sums} seed={seed} answered={answered} />
      ) : (
        createWorksheet(level, seed).map((part) => {
          const [title, hint] = wordingOf(part);
          return (
            <Part key={part.task} title={title} hint={hint}>
              <DiceExercises part={part} answered={answered} />
            </Part>
          );
        })
      )}
    </Sheet>
  );
}
