import type { ComponentChildren, JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { eventWords } from '@lib/events';
import { printWords } from '@lib/print';
import { hitsFor, OUTCOMES, waysOfEvent, waysToTotal, type ThrowEvent } from '@lib/probability';
import { FACES, STANDARD_RULES } from '@lib/rules';
import { lengthsOf, summarise } from '@lib/statistics';
import { formatShort } from '@lib/language';
import { Box } from './blanks';
import { Tick } from './Example';
import { Part, Sheet } from './Sheet';
import './probability-sheet.css';

const EVENTS: readonly ThrowEvent[] = [
  { kind: 'total', value: 11 },
  { kind: 'total', value: 12 },
  { kind: 'total', value: 7 },
  { kind: 'double' },
  { kind: 'even' },
  { kind: 'six' },
];
const THROWS = 180;
const SEVENS = 36;
const WAITS = [20, 90, 10, 60];
const NEED = 10;

/** The pupil's tasks for the lesson for ages 11 to 13, or the same sheet with its answers. */
export function ProbabilitySheet({ answered }: { answered?: boolean }): JSX.Element {
  const words = printWords.probability;
  const { count, experiment, fairness, waiting, due } = words;
  const ways = (total: number): number => waysToTotal(total, STANDARD_RULES);
  const waits = summarise(lengthsOf(WAITS))!;
  const box = (answer: number): JSX.Element => <Box>{answered && formatShort(answer, 2)}</Box>;
  const lines = (answer: ComponentChildren): JSX.Element => (
    <p class="probability-lines">{answered && answer}</p>
  );
  return (
    <Sheet
      title={words.title}
      edition={answered ? words.answers : undefined}
      signed={answered ? undefined : printWords.sheet.name}
    >
      <Part title={count.title} hint={count.hint}>
        <div class="probability-count">
          <table class="probability-grid" dir="ltr">
            <tbody>
              <tr>
                <th scope="col">+</th>
                {FACES.map((face) => (
                  <th key={face} scope="col">
                    {face}
                  </th>
                ))}
              </tr>
              {FACES.map((first) => (
                <tr key={first}>
                  <th scope="row">{first}</th>
                  {FACES.map((second) => (
                    <td key={second}>{answered && first + second}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <table class="probability-events">
            <tbody>
              <tr>
                {count.headings(THROWS).map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
              {EVENTS.map((event, place) => (
                <tr key={place}>
                  <th scope="row">{eventWords.title(event)}</th>
                  <td>{answered && `${waysOfEvent(event, STANDARD_RULES)}/${OUTCOMES}`}</td>
                  <td>{answered && (waysOfEvent(event, STANDARD_RULES) * THROWS) / OUTCOMES}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Part>
      <Part title={experiment.title} hint={experiment.hint(THROWS, SEVENS)}>
        <p>{experiment.ask(box(SEVENS / THROWS))}</p>
        {lines(experiment.answer((ways(7) * THROWS) / OUTCOMES, ways(7) / OUTCOMES))}
      </Part>
      <Part title={fairness.title} hint={fairness.hint}>
        <p>{fairness.ask(<Tick />, <Tick ticked={answered} />)}</p>
        {lines(fairness.answer)}
      </Part>
      <Part title={waiting.title} hint={waiting.hint(WAITS)}>
        <p>{waiting.ask(box(waits.mean), box(waits.median), box(OUTCOMES / ways(12)))}</p>
      </Part>
      <Part title={due.title} hint={due.hint(NEED)}>
        <p>{due.ask(NEED, box(ways(NEED)), OUTCOMES)}</p>
        {lines(
          <>
            {hitsFor(NEED, STANDARD_RULES).map((dice) => (
              <Dice key={dice.join()} dice={dice} rules={STANDARD_RULES} />
            ))}{' '}
            {due.answer}
          </>,
        )}
      </Part>
    </Sheet>
  );
}
