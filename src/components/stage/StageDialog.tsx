import type { ComponentProps, JSX } from 'preact';
import { Dialog } from '@components/ui/Dialog';
import type { Tool } from '@lib/stage';
import { Choices } from './Choices';
import { KeysDialog } from './KeysDialog';
import { ToolControl } from './ToolControl';

interface Props extends ComponentProps<typeof Choices>, ComponentProps<typeof KeysDialog> {
  panel: 'more' | 'keys' | 'choices';
  tools: readonly Tool[];
  advice?: string;
}

/** The stage's own dialogs, which load together when one is first wanted. */
export function StageDialog({ panel, tools, advice, ...props }: Props): JSX.Element {
  if (panel === 'keys') return <KeysDialog {...props} />;
  if (panel === 'choices') return <Choices {...props} />;
  const menusFirst = [...tools].sort(
    (one, other) => Number('onPress' in one) - Number('onPress' in other),
  );
  return (
    <Dialog title="More" class="more-tools" onClose={props.onClose}>
      {menusFirst.map((tool) => (
        <ToolControl key={tool.label} tool={tool} labelled onUse={props.onClose} />
      ))}
      {advice && <p class="note">{advice}</p>}
    </Dialog>
  );
}
