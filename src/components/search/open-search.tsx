import { render } from 'preact';
import { adoptPageLanguage } from '@languages';
import { SearchDialog } from './SearchDialog';

const holder = document.body.appendChild(document.createElement('div'));

export async function openSearch(): Promise<void> {
  await adoptPageLanguage();
  render(<SearchDialog onClose={() => render(null, holder)} />, holder);
}
