import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import { additionWords, familyOf, indexOfFact, nameFact, type Fact } from '@lib/addition';
import { href } from '@lib/platform';
import { PRACTICE_LINK, type MapCell, type Register } from '@lib/practice';
import { commonFamily, distinctFacts, teachNext } from '@lib/practice-records';
import { countOf } from '@lib/english';
import { listPupils } from './teacher/describe';

interface Props {
  register: Register;
  map: readonly MapCell[];
  /** One child at home, with no class to teach. */
  forParent: boolean;
  marks: readonly Fact[];
  onUnmark(fact: Fact): void;
  onShare(facts: readonly Fact[]): void;
}

/** The few sums to teach next, who needs them, and one press to use them. */
export function TeachNext({
  register,
  map,
  forParent,
  marks,
  onUnmark,
  onShare,
}: Props): JSX.Element {
  const { first, rest } = teachNext(map);
  const facts = distinctFacts([...first.map(({ fact }) => fact), ...marks]);
  const marked = marks.map(indexOfFact);
  const family = commonFamily(facts);
  const chosen = PRACTICE_LINK.query({ facts });

  const row = (fact: Fact): JSX.Element => {
    const { shakyFor } = map[indexOfFact(fact)]!;
    const isMarked = marked.includes(indexOfFact(fact));
    return (
      <li key={nameFact(fact)}>
        <span class="equation">
          <span class="first">{fact[0]}</span> + <span class="second">{fact[1]}</span>
        </span>{' '}
        <span class="who">
          {shakyFor && (
            <>
              <strong>{countOf(shakyFor.length, 'pupil')}</strong>{' '}
              {listPupils(register, shakyFor)}{' '}
            </>
          )}
          {!shakyFor && !isMarked && additionWords.families[familyOf(fact)]}
          {isMarked && <em>Marked to come back to</em>}
        </span>
        {isMarked && (
          <button
            type="button"
            class="button screen-only"
            aria-label={`Unmark ${nameFact(fact)}`}
            onClick={() => onUnmark(fact)}
          >
            <Icon name="cross" />
          </button>
        )}
      </li>
    );
  };
  const others = rest.filter(({ fact }) => !marked.includes(indexOfFact(fact)));

  return (
    <section class="next">
      <h2>Teach next{family && `: ${additionWords.families[family].toLowerCase()}`}</h2>
      <ul class="sums" aria-label="Sums to teach next">
        {facts.map(row)}
      </ul>
      <div class="uses screen-only">
        {forParent && (
          <a class="button primary" href={href('/practise/', chosen)}>
            Practise these sums
          </a>
        )}
        <a
          class={forParent ? 'button' : 'button primary'}
          href={href('/classroom/', `${chosen}&activity=add`)}
        >
          Put these on the projector
        </a>
        <button type="button" class="button" onClick={() => onShare(facts)}>
          Make a practice link
        </button>
        <a class="button" href={href('/print/worksheet/', chosen)}>
          Make a worksheet
        </a>
      </div>
      {others.length > 0 && (
        <details class="fold screen-only">
          <summary>{countOf(others.length, 'more shaky sum')}</summary>
          <ul class="sums">{others.map(({ fact }) => row(fact))}</ul>
        </details>
      )}
    </section>
  );
}
