import type { ComponentChildren, JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { nameEvent } from '@lib/events';
import { hitsFor, OUTCOMES, waysOfEvent, waysToTotal, type ThrowEvent } from '@lib/probability';
import { FACES, STANDARD_RULES } from '@lib/rules';
import { lengthsOf, summarise } from '@lib/statistics';
import { formatShort, listOf } from '@lib/language';
import { capitalise } from '@lib/english';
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
  const waits = summarise(lengthsOf(WAITS))!;
  const box = (answer: number): JSX.Element => <Box>{answered && formatShort(answer, 2)}</Box>;
  const lines = (answer: ComponentChildren): JSX.Element => (
    <p class="probability-lines">{answered && answer}</p>
  );
  return (
    <Sheet
      title="Is the 12 ever due?"
      edition={answered ? 'Answers' : undefined}
      signed={answered ? undefined : 'Name'}
    >
      <Part
        title="1. Count the throws"
        hint="Write each total. Then use the grid to fill in the table."
      >
        <div class="probability-count">
          <table class="probability-grid">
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
                {['Event', 'Probability', `Expected in ${THROWS}`].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
              {EVENTS.map((event) => (
                <tr key={nameEvent(event)}>
                  <th scope="row">{capitalise(nameEvent(event))}</th>
                  <td>{answered && `${waysOfEvent(event, STANDARD_RULES)}/${OUTCOMES}`}</td>
                  <td>{answered && (waysOfEvent(event, STANDARD_RULES) * THROWS) / OUTCOMES}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Part>
      <Part
        title="2. Experiment and theory"
        hint={`In ${THROWS} throws, a class gets ${SEVENS} sevens.`}
      >
        <p>
          The relative frequency of a 7 is {box(SEVENS / THROWS)}. Must their dice be unfair?
          Explain.
        </p>
        {lines(
          `No. They expected ${(waysToTotal(7, STANDARD_RULES) * THROWS) / OUTCOMES}, and a gap like this is ordinary luck. More throws should bring the relative frequency nearer to ${formatShort(waysToTotal(7, STANDARD_RULES) / OUTCOMES, 3)}.`,
        )}
      </Part>
      <Part
        title="3. Fair or loaded?"
        hint="Two mystery dice each show a 6 on a quarter of their throws."
      >
        <p>
          Which is the stronger evidence, and why? <Tick /> 3 in 12, or <Tick ticked={answered} />{' '}
          150 in 600
        </p>
        {lines(
          'A fair die often gives one extra 6 in 12 throws. It almost never gives 50 extra in 600.',
        )}
      </Part>
      <Part title="4. Waiting for a 12" hint={`Four pairs wait ${listOf(WAITS)} throws.`}>
        <p>
          Their mean is {box(waits.mean)} and their median is {box(waits.median)}. In the long run,
          the mean is {box(OUTCOMES / waysToTotal(12, STANDARD_RULES))}.
        </p>
      </Part>
      <Part title="5. Is it due?" hint={`A player needs a ${NEED}, and has missed eight times.`}>
        <p>
          The chance of a {NEED} next is {box(waysToTotal(NEED, STANDARD_RULES))} in {OUTCOMES}.
          List the throws. Do the misses matter?
        </p>
        {lines(
          <>
            {hitsFor(NEED, STANDARD_RULES).map((dice) => (
              <Dice key={dice.join()} dice={dice} rules={STANDARD_RULES} />
            ))}{' '}
            No. The dice cannot remember, so the chance is the same on every throw.
          </>,
        )}
      </Part>
    </Sheet>
  );
}
