import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { href } from '@lib/platform';
import { STANDARD_RULES } from '@lib/rules';
import type { Answer, AskedThrow } from '@lib/search';
import { ruleOnThrow } from '@lib/text';

type LinkProps = Pick<JSX.HTMLAttributes<HTMLAnchorElement>, 'onClick' | 'onKeyDown'>;

function RefereeOffer({ asked, ...link }: { asked: AskedThrow } & LinkProps): JSX.Element {
  const { need, dice, doubleStep } = asked;
  const query = `?need=${need}&show=${dice.join('')}`;
  return (
    <li>
      <a href={href('/examples/#settle-an-argument', query)} {...link}>
        <strong>
          Ask the referee: need {need}, threw <Dice dice={dice} />
        </strong>
        <span class="excerpt">{ruleOnThrow(need, dice, { ...STANDARD_RULES, doubleStep })}</span>
      </a>
    </li>
  );
}

export function Results({ answer, ...link }: { answer: Answer } & LinkProps): JSX.Element {
  return (
    <ul>
      {answer.throw && <RefereeOffer asked={answer.throw} {...link} />}
      {answer.hits.map(({ url, page, title, excerpt }) => (
        <li key={url}>
          <a href={href(url)} {...link}>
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
