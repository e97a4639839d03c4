import { useEffect, useReducer } from 'preact/hooks';
import { device, isFramedElsewhere } from '@lib/platform';
import { isMarked, markFact, watchMarks } from '@lib/practice';
import type { ButtonTool, Scene } from '@lib/stage';
import { sumWords as words } from '@lib/sums';

/** The tool that marks the sum on show to come back to, and the screen's note once it has. */
export function useMark({ fact }: Scene): { tool: ButtonTool; note?: string } {
  const [, refresh] = useReducer<number, unknown>((count) => count + 1, 0);
  useEffect(() => watchMarks(device, () => refresh(0)), []);
  const marked = !!fact && isMarked(device, fact);
  const tool = {
    label: words.mark,
    // From another site's frame, a mark would never reach the class's page.
    off: !fact || isFramedElsewhere(),
    pressed: marked,
    onPress() {
      if (fact) markFact(device, fact, !marked);
      refresh(0);
    },
  };
  return { tool, note: marked ? words.marked : undefined };
}
