import type { ComponentChildren, JSX } from 'preact';
import type { Markup } from '@lib/language';
import { printWords as words } from '@lib/print';
import { FACES, STANDARD_RULES } from '@lib/rules';
import { WriteOn } from './blanks';
import './sheet.css';

interface Props {
  title: string;
  /** Beside the site's name: which of many sheets this is. */
  edition?: string;
  /** The label of a line to write on, beside the title. */
  signed?: string;
  goal?: number;
  /** Stands in for the rule, on a sheet that is about something else. */
  foot?: string;
  lang?: string;
  dir?: 'ltr' | 'rtl';
  children: ComponentChildren;
}

export const bold: Markup = (text) => <b>{text}</b>;

function Rule({ goal }: { goal: number }): JSX.Element {
  const highest = FACES.length;
  return (
    <>
      <b>{words.sheet.rule(goal)}</b>{' '}
      {goal > highest ? words.sheet.dieOrTotalUpTo(highest) : words.sheet.dieOrTotal}
    </>
  );
}

/** One page of paper, with its title above and the rule it uses below. */
export function Sheet({
  title,
  edition,
  signed,
  goal = STANDARD_RULES.goal,
  foot,
  lang,
  dir,
  children,
}: Props): JSX.Element {
  return (
    <div class="print paper" data-search-ignore>
      <div class="sheet-face" lang={lang} dir={dir}>
        <div class="sheet-head">
          <p>
            {words.sheet.site}
            {edition && <b> · {edition}</b>}
          </p>
          <h2>{title}</h2>
          {signed && <WriteOn label={signed} />}
        </div>
        <div class="sheet-body">{children}</div>
        <p class="sheet-rule">{foot ?? <Rule goal={goal} />}</p>
      </div>
    </div>
  );
}

interface PartProps {
  title: string;
  hint?: string;
  children: ComponentChildren;
}

export function Part({ title, hint, children }: PartProps): JSX.Element {
  return (
    <div class="sheet-part">
      <div class="sheet-part-head">
        <h3>{title}</h3> {hint}
      </div>
      {children}
    </div>
  );
}
