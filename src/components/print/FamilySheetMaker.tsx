import type { JSX } from 'preact';
import { Choice } from '@components/ui/Choice';
import { LinkNotice } from '@components/ui/Notice';
import { href } from '@lib/platform';
import {
  addressForHome,
  FAMILY_SHEET_LINK,
  LANGUAGES,
  SUMS_FOR_A_WEEK,
  type FamilyWords,
  type Language,
  type Sums,
} from '@lib/print';
import { FamilySheet } from './FamilySheet';
import { SumsField } from './SumsField';
import { useSheetLink } from './use-sheet-link';
import './sheet-maker.css';

const USUAL: Sums & { lang: Language } = { lang: 'en' };

interface Props {
  words: Record<Language, FamilyWords>;
  /** The published origin. It comes in the page, because a script is cached for good. */
  site?: string;
}

/** The family sheet, with the controls that choose its language and its sums. */
export function FamilySheetMaker({ words, site = '' }: Props): JSX.Element {
  const { choice, change, problems, started } = useSheetLink(FAMILY_SHEET_LINK, USUAL);
  const { lang, ...sums } = choice;
  const origins = started ? [site, location.origin] : [];
  const address = addressForHome(origins.map((origin) => origin.replace(/\/$/, '') + href('/')));

  return (
    <>
      <div class="print sheet-controls screen-only">
        <Choice
          label="Language"
          options={LANGUAGES}
          name={(language) => words[language].name}
          value={lang}
          hint="All but English are model-translated, and no native speaker has checked them."
          onChange={(language) => change({ lang: language })}
        />
        <SumsField
          label="This week’s sums"
          none="Lines to write on"
          value={sums}
          onChange={change}
        />
        {sums.facts && sums.facts.length > SUMS_FOR_A_WEEK && (
          <p class="note">The sheet has room for the first {SUMS_FOR_A_WEEK} of these.</p>
        )}
        <p class={started ? 'note' : 'note waiting'} role="status">
          {address
            ? 'The QR code opens this site. Choose some sums, and it opens practice of just those.'
            : 'The address and QR code are left off, because this copy of the site cannot be opened from home.'}
        </p>
        <LinkNotice problems={problems} />
      </div>
      <div class={started ? 'print chosen-paper' : 'print chosen-paper waiting'}>
        <FamilySheet language={lang} words={words[lang]} sums={sums} address={address} />
      </div>
    </>
  );
}
