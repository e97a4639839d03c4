import type { JSX } from 'preact';
import { stateOf } from '@lib/engine';
import { AddingQuestions } from './AddingQuestions';
import type { AskingProps } from './Asking';
import { PickingQuestions } from './PickingQuestions';
import './questions.css';

/** "I'll read the dice". */
export function Questions(props: AskingProps): JSX.Element {
  const { match, question } = props;
  const { kind, seat, move } = question;
  // Another game or another tab can change the throw, and its hints must go with it.
  const key = `${match.id} ${stateOf(match).throws} ${move.dice} ${seat}`;
  const Kind = kind === 'total' || kind === 'verdict' ? AddingQuestions : PickingQuestions;
  return <Kind key={key} {...props} />;
}
