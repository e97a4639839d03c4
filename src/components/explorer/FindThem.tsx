import type { JSX } from 'preact';
import { ThrowGrid, type Cell } from '@components/dice/ThrowGrid';
import { Icon } from '@components/ui/Icon';
import {
  checkPicks,
  eventAfter,
  explorerWords,
  markPicks,
  readingOrder,
  togglePick,
  type Finding,
} from '@lib/explorer';
import { joinSentences } from '@lib/language';
import { happens, type ThrowEvent } from '@lib/probability';
import { indexAmong, type AnyThrow, type RuleSet } from '@lib/rules';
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
  const order = readingOrder(rules);
  const { right, wrong, missing, done } = markPicks(finding, event, rules);
  const after = done ? eventAfter(event, rules) : undefined;

  const describe = (dice: AnyThrow): Cell => {
    const [place, name] = [indexAmong(order, dice), nameThrow(dice)];
    if (!finding.picked.includes(place)) return { name, tone: 'plain' };
    if (!finding.checked.includes(place))
      return { name: words.pickedOne(name), tone: 'single', caption: '?' };
    return happens(event, dice)
      ? { name: words.rightOne(name), tone: 'total', mark: 'tick' }
      : { name: words.wrongOne(name), tone: 'miss', caption: '×' };
  };
  const line = (): string => {
    if (done) return words.done(right);
    if (!finding.told) return right + wrong > 0 ? words.picked(right + wrong) : words.how;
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
          onChange(togglePick(finding, indexAmong(order, dice)));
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
            onClick={() => (after ? props.onAsk(after) : onChange(checkPicks(finding)))}
          >
            {after && 'value' in after ? explorerWords.nextUp(after.value) : words.check}
            <Icon name={after ? 'right' : 'tick'} />
          </button>
        </div>
      </div>
    </>
  );
}
