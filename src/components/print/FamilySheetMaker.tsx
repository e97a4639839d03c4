import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { LinkNotice } from '@components/ui/Notice';
import { useLinked } from '@components/ui/use-linked';
import { currentLanguage, LANGUAGE_CODES, LANGUAGES, type LanguageCode } from '@lib/language';
import { ADDRESS, href, linkedSettings, ownOrigin, type LinkSource } from '@lib/platform';
import {
  addressForHome,
  FAMILY_SHEET_LINK,
  printWords,
  SUMS_FOR_A_WEEK,
  type FamilyWords,
} from '@lib/print';
import { FamilySheet } from './FamilySheet';
import { SumsField } from './SumsField';
import './sheet-maker.css';

interface Props {
  words: Record<LanguageCode, FamilyWords>;
  /** The published origin. It comes in the page, because a script is cached for good. */
  site?: string;
  source?: LinkSource;
}

/** The family sheet, with the controls that choose its language and its sums. */
export function FamilySheetMaker({ words, site = '', source = ADDRESS }: Props): JSX.Element {
  const linked = useMemo(() => linkedSettings(FAMILY_SHEET_LINK, { lang: currentLanguage() }), []);
  const { state, change, problems, opened } = useLinked(linked, source);
  const { lang, ...sums } = state;
  const labels = printWords.familyMaker;
  const origins = opened ? [site, ownOrigin()] : [];
  const home = href('/', '', lang);
  const address = addressForHome(origins.map((origin) => origin.replace(/\/$/, '') + home));

  return (
    <>
      <div class="print sheet-controls screen-only">
        <Choice
          label={labels.language}
          options={LANGUAGE_CODES}
          name={(language) => LANGUAGES[language].name}
          value={lang}
          hint={labels.unchecked}
          onChange={(language) => change({ lang: language })}
        />
        <SumsField label={labels.sums} none={labels.noSums} value={sums} onChange={change} />
        {sums.facts && sums.facts.length > SUMS_FOR_A_WEEK && (
          <p class="note">{labels.tooMany(SUMS_FOR_A_WEEK)}</p>
        )}
        <p class={opened ? 'note' : 'note waiting'} role="status">
          {address ? labels.withCode : labels.withoutCode}
        </p>
        <LinkNotice problems={problems} />
      </div>
      <div class={opened ? 'print chosen-paper' : 'print chosen-paper waiting'}>
        <FamilySheet language={lang} words={words[lang]} sums={sums} address={address} />
      </div>
    </>
  );
}
