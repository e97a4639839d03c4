import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from './Dialog';
import { uiWords as words } from './words';

interface Props {
  title: string;
  /** The name of the button that goes ahead. */
  action: string;
  /** There is something to choose first. */
  disabled?: boolean;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something is lost. */
export function Confirm({
  title,
  action,
  disabled,
  onConfirm,
  onClose,
  children,
}: Props): JSX.Element {
  const confirm = (): void => {
    onConfirm();
    onClose();
  };
  const footer = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {words.cancel}
      </button>
      <button type="button" class="button primary" disabled={disabled} onClick={confirm}>
        {action}
      </button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      <p>{children}</p>
    </Dialog>
  );
}
