import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '@lib/platform';
import { Icon } from './Icon';
import { uiWords as words } from './words';

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
  /** Stays in view below the body, however long that is. */
  footer?: ComponentChildren;
  /** Enter was pressed in a line of text. */
  onEnter?(event: Event): void;
  class?: string;
}

/**
 * A modal dialog, open for as long as it is rendered; Back closes it too. Focus starts on its
 * `data-focus` element, or else on the title, where a stray Space or Enter does nothing.
 */
export function Dialog({
  title,
  onClose,
  onEnter,
  children,
  footer,
  ...props
}: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current!;
    const opener = document.activeElement as HTMLElement | null;
    element.showModal();
    (element.querySelector<HTMLElement>('[data-focus]') ?? element.querySelector('h2')!).focus();
    const stopWatching = closeOnBack(() => element.dispatchEvent(new Event('cancel')));
    document.documentElement.classList.add('behind-dialog');
    return () => {
      stopWatching();
      element.close();
      document.documentElement.classList.toggle(
        'behind-dialog',
        !!document.querySelector('dialog[open]'),
      );
      opener?.focus({ preventScroll: true });
    };
  }, []);

  return (
    // eslint-disable-next-line html/use-baseline -- the whole floor has it
    <dialog
      ref={dialog}
      class={`dialog ${props.class ?? ''}`}
      aria-label={title}
      onKeyDown={(event) => {
        const typing = (event.target as Element).matches('input[type=text]:not([readonly])');
        if (!onEnter || event.key !== 'Enter' || event.isComposing || !typing) return;
        // The same press would otherwise go on to whatever gets the focus back.
        event.preventDefault();
        onEnter(event);
      }}
      // `close` comes late, after key presses that were waiting, so it is only the fallback.
      onCancel={(event) => {
        // A file chooser's `cancel` bubbles up to here.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
    >
      <div class="dialog-head">
        <h2 tabIndex={-1}>{title}</h2>
        <button type="button" class="button" aria-label={words.close} onClick={onClose}>
          <Icon name="cross" />
        </button>
      </div>
      <div class="dialog-body">{children}</div>
      {footer && <div class="dialog-foot">{footer}</div>}
    </dialog>
  );
}
