import { TOTALS } from '@lib/rules';
import { quote, type Cell } from './cells';
import { labelOf, numbersOf, type Row } from './grid';

/** What was foretold or worked out, in a row or a column alike. */
const DERIVED =
  /expect|theor|probab|relative|percent|cumul|running|fraction|propor|predict|guess|estim|differ/;

/** What teachers call their columns. The first that matches is meant. */
const KINDS = Object.entries({
  unused:
    /rel\.|^(?![\d., ]+%$).*%|product|target|[x×*] ?f(req\w*)?\b|^f ?[x×*]|^time\b|^waiting for$|\b(mean|average|avg|longest|shortest|best|worst)( (wait|total|score|throws))?$|\b(ways|notes?|comments?|remarks?|date|timestamp|age|year|minutes|seconds)\b/,
  name: /name|^(pair|group|team|table|pupil|student|child|player|partner|class|id)s?( ?(no|number|id|#)\W*)?$/,
  numbering:
    /^(throw|roll|trial|go|turn|attempt|run|wait(?=.))( ?(no|number|#)\W*)?$|^(no\W*|#|n|row)$/,
  frequency:
    /freq|^f$|observed|^count of|(number|no\.?|many) (of )?(pupils|pairs|people|students|groups)/,
  tally: /tall(y|ies)/,
  total:
    /^(?!.*(wait|total (\w+ of )?(throws|rolls))).*\b(totals?|sums?|scores?|results?|outcomes?)\b/,
  wait: /wait|until|\b(throws|rolls|tries|goes|attempts|took|taken)\b/,
  count: /\bcounts?\b|\btimes\b|how many/,
  die: /\b(die|dice) ?(\w|one|two)?$|^d[12]$|^(first|second|1st|2nd|red|blue|amber|green|yellow|white|black)$/,
});

const SUMMING =
  /^((sub)?totals?|sums?|all|altogether|overall|combined|pooled|every(one|body)|both|example|best|worst|most|fewest|least|quickest|slowest|commonest|std?\W*dev|deviation|whole|mean|average|avg|median|mode|range|longest|shortest|highest|lowest|maximum|minimum|σ|%)$/;
const FILLER =
  /^(the|our|we|what|common|standard|of|for|in|per|so|far|class|grand|group|table|pairs?|waits?|time|throws?|rolls?|results?|number|score|frequency|tally|counts?|\d[\w%]*)$/;

const NEED = /(?:for|to get)[ _](?:an? |the )?(\d+)\b(?!\W*(?:and\W*)?\d| six)/i;

/** Brackets hold asides, as in "Total (two dice)", unless they make it a percentage. */
const plainly = (text: string): string => text.toLowerCase().replace(/\([^%]*\)|_/g, ' ');

export function kindOf(heading: string): string {
  const plain = plainly(heading).trim();
  if (DERIVED.test(plain)) return 'unused';
  return KINDS.find(([, words]) => words.test(plain))?.[0] ?? '';
}

/** "Whole class", "Mean wait" or a run of percentages, but not a team called "Mean Machines". */
export function sumsUp(label: string): boolean {
  if (/(% [\d.,]+ ?){5}/.test(label)) return true;
  const words = plainly(label).match(/std?\W*dev|[\p{L}\d%]+/gu) ?? [];
  const telling = words.filter((word) => !FILLER.test(word));
  if (telling.length === 0) return /^\D*class\D*$|^number of/i.test(label);
  // The Guessers and the Estimators are teams.
  return telling.every((word) => SUMMING.test(word) || (DERIVED.test(word) && !/rs$/.test(word)));
}

/** Whether a row is the totals as headings, even if one is missing or an impossible one added. */
export function headsTotals(row: Row): boolean {
  const totals = numbersOf(row);
  const rising = totals.every((total, at) => !at || total > totals[at - 1]!);
  const sound = new Set(totals).size === totals.length && totals.every((total) => total <= 13);
  const found = TOTALS.filter((total) => totals.includes(total)).length;
  return found > 8 && sound && (rising || !!kindOf(labelOf(row))) && !/^'/.test(row[0]!.text);
}

export function nameColumn({ text }: Cell, at: number): string {
  return `Column ${at + 1}${text && ` (${quote(text)})`}`;
}

/** The number in a heading such as "Wait for a 12" or "Throws to get 12", but not "to get 6 + 6". */
export function needIn({ text }: Cell): number | undefined {
  return Number(NEED.exec(text)?.[1]) || undefined;
}
