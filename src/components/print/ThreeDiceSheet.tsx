import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { afterShortcut } from '@lib/addition';
import { createThreeDiceSheet, printWords } from '@lib/print';
import { STANDARD_RULES, totalOf, type AnyThrow } from '@lib/rules';
import { Box, Sentence } from './blanks';
import { Part, Sheet } from './Sheet';

interface Props {
  throws?: readonly AnyThrow[];
  seed: number;
  answered: boolean;
}

/** A sheet of three numbers to add, or its answers. */
export function ThreeDiceSheet({ throws = [], seed, answered }: Props): JSX.Element {
  const { topics, threeDice: words } = printWords;
  const sheet = createThreeDiceSheet(throws, seed);
  return (
    <Sheet
      title={(answered ? topics.answers : topics.names).three}
      edition={topics.edition(seed)}
      signed={answered ? undefined : printWords.sheet.name}
      foot={topics.foot.three}
    >
      {(['ten', 'double'] as const).map((shortcut) => (
        <Part key={shortcut} {...words[shortcut]}>
          <ul class="sheet-questions threeDice">
            {sheet[shortcut].map((dice, at) => (
              <li key={at}>
                <Dice dice={dice} rules={STANDARD_RULES} />
                <Sentence
                  dice={afterShortcut(dice, shortcut)}
                  asks={shortcut === 'ten' ? ['second', 'total'] : undefined}
                  answered={answered}
                />
              </li>
            ))}
          </ul>
        </Part>
      ))}
      <Part {...words.plain}>
        <ul class="sheet-questions threeDice">
          {sheet.plain.map((dice, at) => (
            <li key={at}>
              <span class="sentence" dir="ltr">
                <span>{dice.join(' + ')} =</span> <Box>{answered && totalOf(dice)}</Box>
              </span>
            </li>
          ))}
        </ul>
      </Part>
    </Sheet>
  );
}
