import type { JSX } from 'preact';
import { FactMarks } from '@components/records/FactMarks';
import { ADDENDS } from '@lib/addition';
import { factsThatAre, hasLeft, nameOfPupil, resultsPath } from '@lib/practice';
import { CLASS_VIEW_LINK, type Shown } from '@lib/practice-records';
import { pageWords } from './words';

const pageOf = (pupil: string): string => CLASS_VIEW_LINK.href(resultsPath(), { pupil });

/** Every pupil's map in small, each leading to their own page. */
export function PupilList({ register, pupils }: Shown): JSX.Element {
  const words = pageWords.pupils;
  const leavers = pupils.filter((each) => hasLeft(each) && (each.name || each.timeline.length > 0));
  return (
    <section>
      <h2>{words.title}</h2>
      <ul class="pupil-maps">
        {pupils
          .filter((each) => !hasLeft(each))
          .map(({ id, timeline, progress }) => {
            const shaky = factsThatAre('shaky', progress);
            return (
              <li key={id}>
                <a href={pageOf(id)}>
                  <FactMarks cells={progress} across={ADDENDS.length} />
                  {nameOfPupil(register, id)}
                </a>
                <p class="note">
                  {timeline.length > 0
                    ? words.known(factsThatAre('known', progress).length)
                    : words.noPractice}
                </p>
                {shaky.length > 0 && <p class="note shaky">{words.shaky(shaky)}</p>}
              </li>
            );
          })}
      </ul>
      {leavers.length > 0 && (
        <details class="fold leavers screen-only">
          <summary>{words.leavers(leavers.length)}</summary>
          <p class="button-row">
            {leavers.map(({ id }) => (
              <a key={id} class="button" href={pageOf(id)}>
                {nameOfPupil(register, id)}
              </a>
            ))}
          </p>
        </details>
      )}
    </section>
  );
}
