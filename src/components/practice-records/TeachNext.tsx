import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import { PageLink } from '@components/ui/PageLink';
import { additionWords, familyOf, indexOfFact, nameFact, type Fact } from '@lib/addition';
import { MINE_LINK } from '@lib/own-lessons';
import { href } from '@lib/platform';
import { PRACTICE_LINK, type MapCell, type Register } from '@lib/practice';
import {
  commonFamily,
  distinctFacts,
  listPupils,
  recordsWords,
  teachNext,
} from '@lib/practice-records';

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
  const words = recordsWords.next;
  const { first, rest } = teachNext(map);
  const facts = distinctFacts([...first.map(({ fact }) => fact), ...marks]);
  const marked = marks.map(indexOfFact);
  const family = commonFamily(facts);
  const known = map.flatMap(({ fact, standing }) => (standing === 'known' ? [fact] : []));
  const lesson = MINE_LINK.query({
    facts,
    known: known.length > 0 ? known : undefined,
  });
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
              <strong>{words.pupils(shakyFor.length)}</strong> {listPupils(register, shakyFor)}{' '}
            </>
          )}
          {!shakyFor && !isMarked && additionWords.families[familyOf(fact)]}
          {isMarked && <em>{words.marked}</em>}
        </span>
        {isMarked && (
          <button
            type="button"
            class="button screen-only"
            aria-label={words.unmark(fact)}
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
      <h2>{family ? words.titleOf(family) : words.title}</h2>
      <ul class="sums" aria-label={words.list}>
        {facts.map(row)}
      </ul>
      <div class="uses screen-only">
        {forParent && (
          <a class="button primary" href={href('/practise/', chosen)}>
            {words.practise}
          </a>
        )}
        <PageLink
          class={forParent ? 'button' : 'button primary'}
          path="/teach/mine/"
          search={lesson}
        >
          {words.makeLesson}
        </PageLink>
        <a class="button" href={href('/classroom/', `${chosen}&activity=add`)}>
          {words.project}
        </a>
        <button type="button" class="button" onClick={() => onShare(facts)}>
          {words.makeLink}
        </button>
        <a class="button" href={href('/print/worksheet/', chosen)}>
          {words.makeWorksheet}
        </a>
      </div>
      {others.length > 0 && (
        <details class="fold screen-only">
          <summary>{words.more(others.length)}</summary>
          <ul class="sums">{others.map(({ fact }) => row(fact))}</ul>
        </details>
      )}
    </section>
  );
}
