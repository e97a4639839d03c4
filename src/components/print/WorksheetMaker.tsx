import type { JSX } from 'preact';
import { Share } from '@components/share/Share';
import { Choice } from '@components/ui/Choice';
import { Icon } from '@components/ui/Icon';
import { LinkNotice } from '@components/ui/Notice';
import { NumberField } from '@components/ui/NumberField';
import { useLinked } from '@components/ui/use-linked';
import { SEEDS } from '@lib/engine';
import { ADDRESS, linkedSettings, type LinkSource } from '@lib/platform';
import {
  FACTS_ON_A_SHEET,
  factsIn,
  newWorksheetSeed,
  printWords,
  ROOM_FOR,
  TOPICS,
  WORKSHEET_LEVELS,
  WORKSHEET_LINK,
} from '@lib/print';
import { SumsField } from './SumsField';
import { FIRST_WORKSHEET, nameWorksheet, Worksheet } from './Worksheet';
import './sheet-maker.css';

const LINKED = linkedSettings(WORKSHEET_LINK, FIRST_WORKSHEET);

interface Props {
  answered?: boolean;
  source?: LinkSource;
}

/** A worksheet or its answers, with the controls that choose which. */
export function WorksheetMaker({ answered, source = ADDRESS }: Props): JSX.Element {
  const { state: choice, change, problems, opened } = useLinked(LINKED, source);
  const words = printWords.worksheetMaker;
  const count = factsIn(choice).length;
  const { topic } = choice;
  const takesFacts = topic !== 'three';
  const room = topic && takesFacts ? ROOM_FOR[topic] : FACTS_ON_A_SHEET;
  const level = count > 0 || topic ? undefined : (choice.level ?? FIRST_WORKSHEET.level);
  const addressOf = (answers?: boolean): string =>
    WORKSHEET_LINK.href(answers ? '/print/answers/' : '/print/worksheet/', { ...choice, level });

  return (
    <>
      <div class="print sheet-controls screen-only">
        <Choice
          label={words.kind}
          options={['sums', ...TOPICS] as const}
          name={(kind) => printWords.topics.names[kind]}
          value={topic ?? 'sums'}
          onChange={(kind) =>
            change({ topic: kind === 'sums' ? undefined : kind, level: undefined })
          }
        />
        <div class="worksheet-choice">
          {!topic && (
            <Choice
              label={words.level}
              options={WORKSHEET_LEVELS}
              value={level}
              onChange={(chosen) => change({ level: chosen, family: undefined, facts: undefined })}
            />
          )}
          <NumberField
            label={words.sheetNumber}
            range={SEEDS}
            value={choice.seed}
            onChange={(seed) => change({ seed })}
          />
        </div>
        {takesFacts && (
          <SumsField
            label={topic ? words.numbers : words.sums}
            none={topic ? words.anyWithinTen : words.noSums}
            value={choice}
            onChange={(sums) => change({ ...sums, level: undefined })}
          />
        )}
        {takesFacts && count > room && <p class="note">{words.tooMany(room, count)}</p>}
        <div class="button-row">
          <button
            type="button"
            class="button"
            onClick={() => change({ seed: newWorksheetSeed(choice.seed) })}
          >
            {words.newSheet}
          </button>
          <a class="button" href={addressOf(!answered)}>
            {answered ? words.worksheet : words.answers} <Icon name="right" />
          </a>
          <Share address={addressOf(answered)} embeds={false} />
        </div>
        <LinkNotice problems={problems} />
        <p class="visually-hidden" role="status">
          {nameWorksheet(choice)}
        </p>
      </div>
      <div class={opened ? 'print chosen-paper' : 'print chosen-paper waiting'}>
        <Worksheet key={addressOf()} {...choice} answered={answered} />
      </div>
    </>
  );
}
