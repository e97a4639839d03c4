import type { JSX } from 'preact';
import { AddingQuestions } from './AddingQuestions';
import type { AskingProps } from './Asking';
import { PickingQuestions } from './PickingQuestions';
import './questions.css';

// Fetched with the questions, as only their answers can need taking back.
export { uncountTotal } from './count-total';

/** "I'll read the dice". */
export function Questions(props: AskingProps): JSX.Element {
  const { kind, seat } = props.question;
  if (kind === 'total' || kind === 'verdict') return <AddingQuestions {...props} />;
  return <PickingQuestions key={seat} {...props} />;
}
