import { withPlainDigits } from '@lib/language';
// What teachers call their rows and columns.

const plainly = (text: string): string => withPlainDigits(text).toLowerCase().replace(/_/g, ' ');

/** Worked out or foretold, and so never a result, whatever else the label says. */
const DERIVED =
  /%|\b(expect\w*|theor\w*|probabilit\w+|relative|rel\.|percent\w*|cumul\w*|running|proportion|predict(ed|ions?)|guess(es|ed)?|estimated?s?|averages?|avg|median|std|st\.? ?dev|deviation|quartile|should|simulat\w+|computer|example|sample answer)(?!\w)/;
/** A summary when it is all that a label says: "Mean wait", but not "Mean Machines". */
const SUMMING =
  /^((sub)?totals?|sums?|all|altogether|overall|combined|pooled|every(one|body)|both|whole|class|mean|moyenne|media|média|średnia|mode|middle|lq|uq|iqr|page|(un)?luckiest|range|best|worst|most|fewest|least|longest|shortest|quickest|slowest|highest|lowest|maximum|minimum|count|number|n|ways|combinations|chances?|odds|ideal|fraction|difference|target|absent|present|pupils|students|pairs|teacher|demo|practice|test|σ|∑)$/;
const FILLER =
  /^(the|our|we|of|for|in|per|so|far|out|a|no|to|make|grand|common|size|waits?|times?|throws?|rolls?|results?|score|frequency|f|\d+\w?)$/;

export function isSummary(label: string): boolean {
  const plain = plainly(label);
  const words = (plain.match(/[\p{L}\d∑]+/gu) ?? []).filter((word) => !FILLER.test(word));
  if (
    DERIVED.test(plain) ||
    /\b((sub)?totals?|sum|mean|all)$|^(all|total|mean) (of|for|groups|tables|teams)\b|\blast (year|week|time)\b/.test(
      plain,
    )
  )
    return true;
  return !/^class \d/.test(plain) && words.length > 0 && words.every((word) => SUMMING.test(word));
}

export const isDerived = (text: string): boolean => DERIVED.test(plainly(text));

/** The first that matches is meant. */
const KINDS = {
  other:
    /second(s|\))|minutes|^(notes?|comments?|remarks?|date|day|time( ?stamp| taken)?|(start|completion) time|age|year( group)?|e-?mail( address)?|gender|checked\W*|rank|position|doubles?\W*)$|[x×*] ?f(req\w*)?$|^f ?[x×*]/,
  need: /^(waiting for|target|number (needed|wanted|waited for))( number)?$/,
  name: /\bnames?\b|^(pair|group|team|table|pupil|student|child|player|partner|class|who|id|nom|nombre|nome|imię)s?( ?(no|number|id|#)\W*)?$|^(student|pupil|partner) [12]$/,
  numbering:
    /^(throw|roll|trial|go|turn|attempt|run|wait(?=.))( ?(no|number|#)\W*)?$|^(no\W*|#|row)$/,
  frequency:
    /freq|^f$|observed|^(actual|thrown|rolled)$|^count of|(number|no\.?|many) (of )?(pupils|pairs|people|students|groups)/,
  tally: /^tally( marks)?$/,
  die: /^(\w+ )?(die|dice) ?(\w|one|two)?$|^d[12]$|^(red|blue|amber|green|yellow|white|black)$/,
  wait: /wait|until|\b(to|for) (get |roll |throw )?(an? )?\d|^(\w+ )*(throws|rolls|tries|goes|attempts|turns)\b|\btook\b|^((go|try|attempt|trial|round) ?(\d+|[a-e])|\w+ (go|try|attempt))$/,
  throw: /^(throw|roll) ?\d+$/,
  total: /\b(totals?|sums?|outcomes?)\b|^number (rolled|thrown)$/,
  result: /^(\w+ )?(results?|scores?)$/,
  count: /\bcounts?\b|\btimes\b|how many/,
};

/** `summary` is for a column of figures worked out from others. Unknown headings have no kind. */
export type Kind = keyof typeof KINDS | 'summary' | undefined;

export function kindOf(heading: string): Kind {
  const whole = plainly(heading);
  const plain = whole
    .replace(/\((?!seconds|minutes)[^%]*\)|[:?]$/g, '')
    .replace(/\b(of )?((the )?(two|both|2) dice)\b/, '')
    .trim();
  if (isDerived(whole)) return 'summary';
  const kind = (Object.keys(KINDS) as (keyof typeof KINDS)[]).find((each) =>
    KINDS[each].test(plain),
  );
  const isBare =
    /^(dice |our |the )?(totals?|sums?|count|number|tally|class|pairs|pupils|students)( \w+)?$|^(number|count|no\.?) of/.test(
      plain,
    );
  const isLabel = kind === 'name' || kind === 'numbering' || kind === 'need';
  return isSummary(plain) && !isBare && !isLabel ? 'summary' : kind;
}

/** The number in "Wait for a 12" or "Throws to get 12". */
export function needIn(text: string): number | undefined {
  const plain = plainly(text);
  if (/double six|6 ?(and|\+) ?6/.test(plain)) return 12;
  return (
    Number(
      /\b(?:for|until|get|to(?: roll| throw)?) (?:an? |the )?(\d+)\b(?! pairs)/.exec(plain)?.[1],
    ) || undefined
  );
}

/** The total that heads a column of counts: "7", "7s", "Total of 7" or "Rolled a 7". */
export function totalIn(heading: string): number | undefined {
  const plain = plainly(heading);
  const [, total] =
    /^(?:(?:total|sum|score|rolled|threw|number|count|how many|frequency)\D*)?(\d+)(?:\.0+|['’]?s)?\W?$/.exec(
      plain,
    ) ?? [];
  return total ? Number(total) : undefined;
}

export const TITLE =
  /\b(results|waits|experiment|investigation|lesson|class|year|grade|period|maths?|dice|round the clock|date|teacher|sheet|(mon|tues|wednes|thurs|fri)day|20\d\d)\b/i;

/** A remark that says its row is not a true result. */
export const SPOILT =
  /gave up|did ?n[o'’]t|never|not (finish|count)|stopped|estimat|guess|lost count|ignore|void|so far/i;
