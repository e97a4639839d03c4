import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeWhen, type Saved, type SaveKind } from '@lib/saves';
import { Confirm } from './Confirm';
import { Icon } from './Icon';
import { ShowMore, useShortList } from './ShowMore';
import { uiWords as words } from './words';

const SHOWN = 3;

interface Props<T> {
  /** "Unfinished games". */
  title: string;
  /** The name of the button that takes one up. */
  action?: string;
  kind: SaveKind<T>;
  saves: readonly Saved<T>[];
  onResume(save: Saved<T>): void;
  onForget(id: string): void;
}

/** Saves to go back to: what each holds, and when it was last played. */
export function SavedList<T>(props: Props<T>): JSX.Element | null {
  const { title, action = words.saves.resume, kind, saves, onResume, onForget } = props;
  const list = useShortList(SHOWN);
  const [doomed, setDoomed] = useState<Saved<T>>();
  if (saves.length === 0) return null;

  return (
    <div class="saved-list">
      <strong>{title}</strong>
      <ul aria-label={title}>
        {saves.slice(0, list.limit).map((save) => {
          const about = `save-${save.id}`;
          const [what, ...details] = kind.describe(save);
          return (
            <li key={save.id}>
              <span id={about}>
                <b>{what}</b> {[...details, describeWhen(save.savedAt, Date.now())].join(' · ')}
              </span>
              <button
                type="button"
                class="button"
                aria-describedby={about}
                onClick={() => onResume(save)}
              >
                {action}
              </button>
              <button
                type="button"
                class="button forget"
                aria-label={words.saves.forget}
                aria-describedby={about}
                onClick={() => setDoomed(save)}
              >
                <Icon name="cross" />
              </button>
            </li>
          );
        })}
      </ul>
      <ShowMore list={list} left={saves.length - list.limit}>
        {words.showMore(saves.length - SHOWN)}
      </ShowMore>
      {doomed && (
        <Confirm
          title={words.saves.askForget}
          action={words.saves.forgetIt}
          onConfirm={() => onForget(doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          {words.saves.forGood(kind.describe(doomed).join(' · '))}
        </Confirm>
      )}
    </div>
  );
}
