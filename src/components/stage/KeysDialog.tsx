import type { JSX } from 'preact';
import { Dialog } from '@components/ui/Dialog';
import { Switch } from '@components/ui/Switch';
import { stageWords } from '@lib/stage';

interface Props {
  choicesOnBlank?: boolean;
  letterKeys: boolean;
  onLetterKeys(on: boolean): void;
  onClose(): void;
}

export function KeysDialog({
  choicesOnBlank,
  letterKeys,
  onLetterKeys,
  onClose,
}: Props): JSX.Element {
  const words = stageWords.keys;
  const choices = choicesOnBlank
    ? { does: words.lessonChoices, keys: [words.blank] }
    : { does: words.choices, keys: [words.blankThenBack] };
  return (
    <Dialog title={words.title} onClose={onClose}>
      <table class="keys-table">
        <tbody>
          {[...words.list, choices].map(({ does, keys }, row) => (
            <tr key={row}>
              <th scope="row">{does}</th>
              <td>{keys.flatMap((key, at) => [<kbd key={at}>{key}</kbd>, ' '])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Switch label={words.letters} on={letterKeys} onChange={onLetterKeys} />
    </Dialog>
  );
}
