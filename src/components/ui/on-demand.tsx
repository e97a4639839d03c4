import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from './Dialog';
import { Notice } from './Notice';
import { useTimeout } from './use-timeout';
import { uiWords as words } from './words';

/** Milliseconds after which a press seems to have done nothing. */
const PATIENCE = 1000;

/** A dialog or a presenting view, which holds up the page until it is closed. */
interface Covering {
  onClose?(): void;
  onExit?(): void;
}

/**
 * A component that is fetched when it is first shown. Its name starts "… could not be loaded".
 * If one that covers the page is slow or fails, a dialog stands in for it, and closes as it would.
 */
export function onDemand<Props extends object>(
  named: string | (() => string),
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  let Loaded: ComponentType<Props> | undefined;
  return function OnDemand(props) {
    const [outcome, setOutcome] = useState<'slow' | 'loaded' | 'failed'>();
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setOutcome('loaded');
        },
        () => setOutcome('failed'),
      );
    }, []);
    useTimeout(() => setOutcome((now) => now ?? 'slow'), Loaded ? undefined : PATIENCE, []);
    if (Loaded) return <Loaded {...props} />;

    const name = typeof named === 'string' ? named : named();
    const failure = outcome === 'failed' && words.notLoaded(name);
    const { onExit, onClose = onExit } = props as Covering;
    if (!onClose || !outcome) return failure ? <Notice>{failure}</Notice> : null;
    return (
      <Dialog title={name} class="by-clicker" onClose={onClose}>
        <p role="alert">{failure || words.stillLoading}</p>
      </Dialog>
    );
  };
}
