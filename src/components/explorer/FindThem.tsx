import type { JSX } from 'preact';
import { ThrowGrid, type Cell } from '@components/dice/ThrowGrid';
import { Icon } from '@components/ui/Icon';
import { eventAfter, explorerWords, type Finding } from '@lib/explorer';
import { checkPicks, isAmong, isComplete, stillToFind, togglePick } from '@lib/hunt';
import { joinSentences } from '@lib/language';
import type { ThrowEvent } from '@lib/probability';
import type { AnyThrow, RuleSet } from '@lib/rules';
import { nameThrow } from '@lib/text';

interface Props {
  event: ThrowEvent;
  rules: RuleSet;
  finding: Finding;
  /** Where the keys are. */
  chosen?: AnyThrow;
  stacked: boolean;
  onChoose(dice: AnyThrow): void;
  onMove(dice: AnyThrow): void;
  /** With nothing, the marks come back. */
  onChange(finding?: Finding): void;
  onAsk(event: ThrowEvent): void;
}

/** The grid without its marks, for the learner to fill in, and the way to check it. */
export function FindThem({ event, rules, finding, onChange, ...props }: Props): JSX.Element {
  const words = explorerWords.find;
  const quarry = { event, rules };
  const { found, picked = [], missed = [] } = finding;
  const done = isComplete(finding, quarry);
  const after = done ? eventAfter(event, rules) : undefined;

  const describe = (dice: AnyThrow): Cell => {
    const name = nameThrow(dice);
    if (isAmong(found, dice)) return { name: words.rightOne(name), tone: 'total', mark: 'tick' };
    if (isAmong(missed, dice)) return { name: words.wrongOne(name), tone: 'miss', mark: 'cross' };
    if (isAmong(picked, dice)) return { name: words.pickedOne(name), tone: 'single', caption: '?' };
    return { name, tone: 'plain' };
  };
  const line = (): string => {
    const [right, wrong] = [found.length, missed.length];
    if (done) return words.done(right);
    const marked = right + wrong + picked.length;
    if (!finding.told) return marked > 0 ? words.picked(marked) : words.how;
    const missing = stillToFind(finding, quarry).length;
    return joinSentences([
      words.right(right),
      wrong ? words.wrong(wrong) : undefined,
      missing ? words.missing(missing) : undefined,
    ]);
  };

  return (
    <>
      <ThrowGrid
        label={words.grid}
        rules={rules}
        describe={describe}
        selected={props.chosen}
        stacked={props.stacked}
        onMove={props.onMove}
        onBoard={props.onChoose}
        onChoose={(dice) => {
          props.onChoose(dice);
          onChange(togglePick(finding, dice));
        }}
      />
      <div class="throw-detail finding">
        <p class="throw-ruling" role="status">
          {line()}
        </p>
        <div class="throw-steps screen-only">
          <button type="button" class="button" onClick={() => onChange()}>
            {done ? words.leave : words.stop}
          </button>
          <button
            type="button"
            class="button primary"
            onClick={() => (after ? props.onAsk(after) : onChange(checkPicks(finding, quarry)))}
          >
            {after && 'value' in after ? explorerWords.nextUp(after.value) : words.check}
            <Icon name={after ? 'right' : 'tick'} />
          </button>
        </div>
      </div>
    </>
  );
}
