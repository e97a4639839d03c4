import type { JSX } from 'preact';
import { activity } from '@activities/game';
import { Driver } from '@components/stage/Driver';
import type { MatchHolder } from './use-match';

interface Props {
  run: MatchHolder;
  notices: JSX.Element;
  onExit(): void;
}

/** The game on the stage. */
export function Presented(props: Props): JSX.Element {
  return <Driver {...props} activity={activity} />;
}
