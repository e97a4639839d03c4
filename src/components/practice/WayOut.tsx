import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Gate } from '@components/records/Gate';
import { Dialog } from '@components/ui/Dialog';
import { device, goTo, href } from '@lib/platform';
import {
  hasUnsaved,
  noteUnsaved,
  practiceWords as words,
  resultsPath,
  setWithChildren,
  UNSAVED_FRAGMENT,
} from '@lib/practice';

/** Answers that could not be saved go along in the address, or leaving would drop them. */
function resultsPage(atHome: boolean): string {
  const unsaved = noteUnsaved(device);
  return href(resultsPath(atHome) + (unsaved && UNSAVED_FRAGMENT + unsaved));
}

/** The way from a child's screen to the map of sums. On a class's tablet it has a gate. */
export function WayOut({ inClass }: { inClass: boolean }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const pass = (): void => {
    setAsking(false);
    setWithChildren(device, false);
    goTo(resultsPage(false));
  };
  if (!inClass) return <a href={resultsPage(true)}>{words.allResults}</a>;
  return (
    <>
      <button type="button" class="text-button" onClick={() => setAsking(true)}>
        {hasUnsaved(device) ? words.gate.titleWhenUnsaved : words.gate.title}
      </button>
      {asking && (
        <Dialog title={words.gate.title} onClose={() => setAsking(false)}>
          <Gate onPass={pass} />
        </Dialog>
      )}
    </>
  );
}
