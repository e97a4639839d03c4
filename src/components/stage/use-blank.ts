import { useLayoutEffect, useState } from 'preact/hooks';
import { noteInHistory, recallFromHistory } from '@lib/platform';

/** Whether the screen is blanked. It stays so through a reload, which a clicker can cause. */
export function useBlank(): [boolean, (blank: boolean) => void] {
  const [blank, setBlank] = useState(false);
  useLayoutEffect(() => setBlank(recallFromHistory('blank') === 'true'), []);
  return [
    blank,
    (next) => {
      setBlank(next);
      noteInHistory('blank', String(next));
    },
  ];
}
