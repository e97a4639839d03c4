import { ALL_FACTS, nameFact } from '@lib/addition';
import { toCsv } from '@lib/spreadsheet';
import {
  AT_HOME,
  badgeOf,
  factsThatAre,
  STANDINGS,
  timeOf,
  type Placed,
  type Register,
} from '@lib/practice';
import { isoDate, type PupilOverview } from './overview';
import { recordsWords } from './words';

/** A row a pupil, and a column a fact. */
export function classToCsv(register: Register, pupils: readonly PupilOverview[]): string {
  const words = recordsWords.csv;
  const header = [
    words.pupil,
    words.name,
    words.sets,
    words.last,
    ...STANDINGS.map((each) => words.counts[each]),
    words.shakySums,
  ];
  const lastDate = (timeline: readonly Placed[]): string =>
    timeline.flatMap(({ set, dated }) => (dated ? isoDate(timeOf(set)) : [])).at(-1) ?? '';
  const rows = pupils.map(({ id, name, timeline, progress }) => [
    id === AT_HOME ? '' : badgeOf(register, id),
    name,
    timeline.length,
    lastDate(timeline),
    ...STANDINGS.map((standing) => factsThatAre(standing, progress).length),
    factsThatAre('shaky', progress).map(nameFact).join(', '),
    ...progress.map(({ standing }) => words.standings[standing]),
  ]);
  return toCsv([[...header, ...ALL_FACTS.map(nameFact)], ...rows]);
}
