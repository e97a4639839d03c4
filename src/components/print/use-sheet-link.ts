import { useEffect, useState } from 'preact/hooks';
import type { Link, ValuesOf } from '@lib/platform';

interface SheetLink<Choice> {
  choice: Choice;
  change(part: Partial<Choice>): void;
  problems: string[];
  /** Until then the page holds the sheet it was built with, which may not be the link's. */
  started: boolean;
}

/** Which sheet is wanted, kept in the address so that a reload or a bookmark prints it again. */
export function useSheetLink<Settings, Choice extends ValuesOf<Settings>>(
  link: Link<Settings>,
  usual: Choice,
): SheetLink<Choice> {
  const [state, setState] = useState({ choice: usual, problems: [] as string[], started: false });

  useEffect(() => {
    const { values, problems } = link.read();
    setState({ choice: { ...usual, ...values }, problems, started: true });
  }, []);

  const change = (part: Partial<Choice>): void => {
    const choice = { ...state.choice, ...part };
    setState({ ...state, choice });
    link.update(choice);
  };
  return { ...state, change };
}
