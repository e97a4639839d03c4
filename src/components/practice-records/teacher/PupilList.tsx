import type { JSX } from 'preact';
import { FactMarks } from '@components/records/FactMarks';
import { ADDENDS } from '@lib/addition';
import { factsThatAre, hasLeft, nameOfPupil } from '@lib/practice';
import { CLASS_VIEW_LINK, recordsWords, type Shown } from '@lib/practice-records';

const pageOf = (pupil: string): string => CLASS_VIEW_LINK.href('/teach/class/', { pupil });

/** Every pupil's map in small, each leading to their own page. */
export function PupilList({ register, pupils }: Shown): JSX.Element {
  const leavers = pupils.filter((each) => hasLeft(each) && (each.name || each.timeline.length > 0));
  return (
    <section>
      <h2>Pupil by pupil</h2>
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
                    ? `${factsThatAre('known', progress).length} known`
                    : 'No practice yet'}
                </p>
                {shaky.length > 0 && <p class="note shaky">Shaky: {recordsWords.sums(shaky)}</p>}
              </li>
            );
          })}
      </ul>
      {leavers.length > 0 && (
        <details class="fold leavers screen-only">
          <summary>No longer in the class: {leavers.length}</summary>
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
