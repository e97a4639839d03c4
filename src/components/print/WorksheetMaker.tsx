import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { CopyLink } from '@components/ui/CopyLink';
import { Icon } from '@components/ui/Icon';
import { LinkNotice } from '@components/ui/Notice';
import { NumberField } from '@components/ui/NumberField';
import { SEEDS } from '@lib/game';
import { newWorksheetSeed, WORKSHEET_LEVELS, WORKSHEET_LINK } from '@lib/worksheets';
import { FIRST_WORKSHEET, nameWorksheet, Worksheet, type WorksheetChoice } from './Worksheet';
import './worksheet-maker.css';

/** A worksheet or its answers, with the controls that choose which. */
export function WorksheetMaker({ answered }: { answered?: boolean }): JSX.Element {
  const [choice, setChoice] = useState(FIRST_WORKSHEET);
  const [problems, setProblems] = useState<string[]>([]);
  const [started, setStarted] = useState(false);
  const name = nameWorksheet(choice);
  const addressOf = (answers?: boolean): string =>
    WORKSHEET_LINK.href(answers ? '/print/answers/' : '/print/worksheet/', choice);

  useEffect(() => {
    const { values, problems } = WORKSHEET_LINK.read();
    setChoice({ ...FIRST_WORKSHEET, ...values });
    setProblems(problems);
    setStarted(true);
  }, []);

  const change = (part: Partial<WorksheetChoice>): void => {
    const next = { ...choice, ...part };
    setChoice(next);
    WORKSHEET_LINK.update(next);
  };

  return (
    <>
      <div class="print worksheet-controls screen-only">
        <div class="worksheet-choice">
          <Choice
            label="Level"
            options={WORKSHEET_LEVELS}
            value={choice.level}
            onChange={(level) => change({ level })}
          />
          <NumberField
            label="Sheet number"
            range={SEEDS}
            value={choice.seed}
            onChange={(seed) => change({ seed })}
          />
        </div>
        <div class="button-row">
          <button
            type="button"
            class="button"
            onClick={() => change({ seed: newWorksheetSeed(choice.seed) })}
          >
            New sheet
          </button>
          <a class="button" href={addressOf(!answered)}>
            {answered ? 'Worksheet' : 'Answers'} <Icon name="right" />
          </a>
          <CopyLink address={addressOf(answered)} />
        </div>
        <LinkNotice problems={problems} />
        <p class="visually-hidden" role="status">
          {name}
        </p>
      </div>
      <div class={started ? 'print worksheet-paper' : 'print worksheet-paper waiting'}>
        <Worksheet key={name} {...choice} answered={answered} />
      </div>
    </>
  );
}
