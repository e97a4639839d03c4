import type { JSX } from 'preact';
import { joinSentences } from '@lib/language';
import { createWorksheet, factsIn, familyIn, printWords, type Sums, type Topic } from '@lib/print';
import type { AnyThrow } from '@lib/rules';
import { DiceExercises } from './DiceExercises';
import { FactExercises } from './FactExercises';
import { Part, Sheet } from './Sheet';
import { ThreeDiceSheet } from './ThreeDiceSheet';
import { TopicSheet } from './TopicSheet';
import './worksheet.css';

interface WorksheetChoice extends Sums {
  /** Used when no sums are chosen. */
  level?: number;
  /** In place of plain sums. */
  topic?: Topic;
  /** For the sheet of three dice. */
  throws?: readonly AnyThrow[];
  seed: number;
}

const FIRST_LEVEL = 1;

/** What a link without settings shows, so that it too always prints the same sheet. */
export const FIRST_WORKSHEET: WorksheetChoice = { level: FIRST_LEVEL, seed: 1 };

export function nameWorksheet(choice: WorksheetChoice): string {
  const { level = FIRST_LEVEL, seed, topic, ...sums } = choice;
  const { names, edition } = printWords.topics;
  if (topic) return joinSentences([names[topic], edition(seed)]);
  const words = printWords.worksheet;
  const family = familyIn(sums);
  if (family) return words.ofFamily(family, seed);
  return factsIn(sums).length > 0 ? words.ofList(seed) : words.ofLevel(level, seed);
}

interface Props extends Partial<WorksheetChoice> {
  answered?: boolean;
}

/** A worksheet, or the same page with its answers written in. */
export function Worksheet(props: Props): JSX.Element {
  const { level = FIRST_LEVEL, seed = FIRST_WORKSHEET.seed, answered = false, ...sums } = props;
  if (props.topic === 'three')
    return <ThreeDiceSheet throws={props.throws} {...{ seed, answered }} />;
  if (props.topic) return <TopicSheet topic={props.topic} {...{ sums, seed, answered }} />;
  const words = printWords.worksheet;
  const edition = nameWorksheet({ level, seed, ...sums });
  const head = { edition, signed: answered ? undefined : printWords.sheet.name };

  if (factsIn(sums).length > 0) {
    return (
      <Sheet
        {...head}
        title={answered ? words.factsAnswers : words.factsTitle}
        foot={words.factsFoot}
      >
        <FactExercises sums={sums} seed={seed} answered={answered} />
      </Sheet>
    );
  }
  return (
    <Sheet {...head} title={(answered ? words.levelAnswers : words.levelTitle)(level)}>
      {createWorksheet(level, seed).map((part) => (
        <Part
          key={part.task}
          {...(part.task === 'allWays' ? words.allWays(part.total) : words.tasks[part.task])}
        >
          <DiceExercises part={part} answered={answered} />
        </Part>
      ))}
    </Sheet>
  );
}
