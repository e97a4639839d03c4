import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { REFEREE_LINK } from '@lib/explorer';
import { currentLanguage, LANGUAGES, type LanguageCode } from '@lib/language';
import { PLANNER_LINK } from '@lib/planner';
import { href } from '@lib/platform';
import { STANDARD_RULES } from '@lib/rules';
import type { Answer, AskedPlan, AskedThrow } from '@lib/search';
import { words } from './words';

type LinkProps = Pick<JSX.HTMLAttributes<HTMLAnchorElement>, 'onClick' | 'onKeyDown'>;

function RefereeOffer({ asked, ...link }: { asked: AskedThrow } & LinkProps): JSX.Element {
  const { need, dice } = asked;
  const settings = { need, show: [dice] };
  return (
    <li>
      <a href={REFEREE_LINK.href('/examples/#settle-an-argument', settings)} {...link}>
        <strong>{words.askReferee(need, <Dice dice={dice} rules={STANDARD_RULES} />)}</strong>
        <span class="excerpt">{words.aboutReferee}</span>
      </a>
    </li>
  );
}

function PlannerOffer({ asked, ...link }: { asked: AskedPlan } & LinkProps): JSX.Element {
  return (
    <li>
      <a href={PLANNER_LINK.href('/variants/#which-game-fits-our-time', asked)} {...link}>
        <strong>{words.askPlanner(asked.players, asked.minutes)}</strong>
        <span class="excerpt">{words.aboutPlanner}</span>
      </a>
    </li>
  );
}

interface Props extends LinkProps {
  answer: Answer;
  /** Of the pages that were searched. */
  language: LanguageCode;
}

export function Results({ answer, language, ...link }: Props): JSX.Element {
  const own = language === currentLanguage();
  return (
    <ul lang={own ? undefined : language} dir={LANGUAGES[language].direction}>
      {own && answer.throw && <RefereeOffer asked={answer.throw} {...link} />}
      {own && answer.plan && <PlannerOffer asked={answer.plan} {...link} />}
      {answer.hits.map(({ url, page, title, excerpt }) => (
        <li key={url}>
          <a href={href(url, '', language)} {...link}>
            <strong>{title}</strong>
            {page && <span class="note"> · {page}</span>}
            <span class="excerpt">
              {excerpt.map((piece, index) => (index % 2 ? <mark>{piece}</mark> : piece))}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
