import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from './Dialog';
import { focusMistake } from './NumberField';
import { uiWords } from './words';

/** What the page adds to an activity's settings. */
export interface PageSettings<State> {
  readonly switches: ComponentChildren;
  /** Given the state that these settings ask for. */
  links(wanted: State): ComponentChildren;
}

interface Props {
  title?: string;
  /** Across both columns. */
  above?: ComponentChildren;
  children: ComponentChildren;
  /** A second column. */
  beside?: ComponentChildren;
  /** In the footer, opposite the buttons. */
  aside?: ComponentChildren;
  /** The way to give up settings that are waiting. */
  giveUp?: { label: string; onPress(): void };
  /** What applying them does, if that is more than closing the dialog. */
  action?: string;
  onDone(): void;
  onClose(): void;
}

/** The dialog for a game's or an activity's settings. A mistyped number stops it from being done. */
export function SettingsPanel(props: Props): JSX.Element {
  const { title, above, children, beside, aside, giveUp, action, onDone, onClose } = props;
  const confirm = (event: Event): void => void (focusMistake(event) || onDone());
  const footer = (
    <>
      <div class="button-row settings-aside">{aside}</div>
      <span class="button-row">
        {giveUp && (
          <button type="button" class="button" onClick={giveUp.onPress}>
            {giveUp.label}
          </button>
        )}
        <button type="button" class="button primary" onClick={confirm}>
          {action ?? uiWords.done}
        </button>
      </span>
    </>
  );
  return (
    <Dialog
      title={title ?? uiWords.settings}
      class="settings"
      footer={footer}
      onEnter={confirm}
      onClose={onClose}
    >
      {above}
      <div class="settings-columns">
        <div class="fields">{children}</div>
        {beside && <div class="fields">{beside}</div>}
      </div>
    </Dialog>
  );
}
