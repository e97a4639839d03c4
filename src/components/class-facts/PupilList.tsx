import type { JSX } from 'preact';
import { FactMarks } from '@components/addition/FactMarks';
import { ADDENDS } from '@lib/addition';
import { CLASS_VIEW_LINK, factsThatAre, nameOfPupil } from '@lib/practice';
import type { Shown } from './use-class';
import { listSums } from './words';

/** Every pupil's map in small, each leading to their own page. */
export function PupilList({ register, pupils }: Shown): JSX.Element {
  return (
    <section>
      <h2>Pupil by pupil</h2>
      <ul class="pupil-maps">
        {pupils.map(({ pupil, sets, progress }) => {
          const shaky = factsThatAre('shaky', progress);
          return (
            <li key={pupil}>
              <a href={CLASS_VIEW_LINK.href('/teach/class/', { pupil })}>
                <FactMarks cells={progress} across={ADDENDS.length} />
                {nameOfPupil(register, pupil)}
              </a>
              <p class="note">
                {sets.length > 0
                  ? `${factsThatAre('known', progress).length} known`
                  : 'No practice yet'}
              </p>
              {shaky.length > 0 && <p class="note shaky">Shaky: {listSums(shaky)}</p>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
