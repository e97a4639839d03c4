import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from '@components/ui/Dialog';
import { focusMistake } from '@components/ui/NumberField';
import { sumWords as words } from '@lib/sums';

/** What the page adds to an activity's settings. */
export interface PageSettings<State> {
  readonly switches: ComponentChildren;
  /** Given the state that these settings ask for. */
  links(wanted: State): ComponentChildren;
}

interface Props {
  children: ComponentChildren;
  /** A second column. */
  beside?: ComponentChildren;
  links?: ComponentChildren;
  /** For settings that wait: what applies them, and the way to give them up. */
  restart?: { action: string; keep: string; onKeep(): void };
  onDone(): void;
  onClose(): void;
}

export function SettingsPanel({
  children,
  beside,
  links,
  restart,
  onDone,
  onClose,
}: Props): JSX.Element {
  const confirm = (event: Event): void => void (focusMistake(event) || onDone());
  const footer = (
    <>
      <span class="button-row">{links}</span>
      <span class="button-row">
        {restart && (
          <button type="button" class="button" onClick={restart.onKeep}>
            {restart.keep}
          </button>
        )}
        <button type="button" class="button primary" onClick={confirm}>
          {restart?.action ?? words.done}
        </button>
      </span>
    </>
  );
  return (
    <Dialog
      title={words.settings}
      class="settings"
      footer={footer}
      onEnter={confirm}
      onClose={onClose}
    >
      <div class="settings-columns">
        <div class="fields">{children}</div>
        {beside && <div class="fields">{beside}</div>}
      </div>
    </Dialog>
  );
}
