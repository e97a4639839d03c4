import type { JSX } from 'preact';
import { Choice } from '@components/ui/Choice';
import { CopyLink } from '@components/ui/CopyLink';
import { Icon } from '@components/ui/Icon';
import { LinkNotice } from '@components/ui/Notice';
import { NumberField } from '@components/ui/NumberField';
import { SEEDS } from '@lib/engine';
import {
  FACTS_ON_A_SHEET,
  factsIn,
  newWorksheetSeed,
  WORKSHEET_LEVELS,
  WORKSHEET_LINK,
} from '@lib/print';
import { SumsField } from './SumsField';
import { useSheetLink } from './use-sheet-link';
import { FIRST_WORKSHEET, nameWorksheet, Worksheet } from './Worksheet';
import './sheet-maker.css';

/** A worksheet or its answers, with the controls that choose which. */
export function WorksheetMaker({ answered }: { answered?: boolean }): JSX.Element {
  const { choice, change, problems, started } = useSheetLink(WORKSHEET_LINK, FIRST_WORKSHEET);
  const count = factsIn(choice).length;
  const level = count > 0 ? undefined : (choice.level ?? FIRST_WORKSHEET.level);
  const addressOf = (answers?: boolean): string =>
    WORKSHEET_LINK.href(answers ? '/print/answers/' : '/print/worksheet/', { ...choice, level });

  return (
    <>
      <div class="print sheet-controls screen-only">
        <div class="worksheet-choice">
          <Choice
            label="Level"
            options={WORKSHEET_LEVELS}
            value={level}
            onChange={(chosen) => change({ level: chosen, family: undefined, facts: undefined })}
          />
          <NumberField
            label="Sheet number"
            range={SEEDS}
            value={choice.seed}
            onChange={(seed) => change({ seed })}
          />
        </div>
        <SumsField
          label="Or sums within 20"
          none="Choose a family…"
          value={choice}
          onChange={(sums) => change({ ...sums, level: undefined })}
        />
        {count > FACTS_ON_A_SHEET && (
          <p class="note">
            A sheet has room for {FACTS_ON_A_SHEET} of these {count} sums. A new sheet picks again.
          </p>
        )}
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
          {nameWorksheet(choice)}
        </p>
      </div>
      <div class={started ? 'print chosen-paper' : 'print chosen-paper waiting'}>
        <Worksheet key={addressOf()} {...choice} answered={answered} />
      </div>
    </>
  );
}
