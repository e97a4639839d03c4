import type { JSX } from 'preact';
import { Dialog } from '@components/ui/Dialog';
import { Switch } from '@components/ui/Switch';

const KEYS = {
  'Step forward': ['Page Down', 'Right', 'Down', 'Space', 'Enter'],
  'Step back': ['Page Up', 'Left', 'Up'],
  'Blank the screen': ['B', 'Full stop'],
  'Choices, such as Finish now': ['Blank, then step back'],
  'Full screen': ['F'],
  'This list': ['?'],
};

interface Props {
  letterKeys: boolean;
  onLetterKeys(on: boolean): void;
  onClose(): void;
}

export function KeysDialog({ letterKeys, onLetterKeys, onClose }: Props): JSX.Element {
  return (
    <Dialog title="Keys and clickers" onClose={onClose}>
      <table class="keys-table">
        <tbody>
          {Object.entries(KEYS).map(([action, keys]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              <td>{keys.flatMap((key) => [<kbd key={key}>{key}</kbd>, ' '])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Switch
        label="Use the letter keys (B, F, ? and full stop)"
        on={letterKeys}
        onChange={onLetterKeys}
      />
    </Dialog>
  );
}
