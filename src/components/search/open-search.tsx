import { render } from 'preact';
import { SearchDialog } from './SearchDialog';

const holder = document.body.appendChild(document.createElement('div'));

export function openSearch(): void {
  render(<SearchDialog onClose={() => render(null, holder)} />, holder);
}
