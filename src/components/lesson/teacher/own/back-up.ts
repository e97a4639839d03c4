import { saveBackup } from '@components/records/backup';
import { device, goTo, href } from '@lib/platform';
import { isWithChildren } from '@lib/practice';

/** A backup holds pupils' names, which a tablet in children's hands keeps behind the class page's gate. */
export function backUp(): void {
  if (isWithChildren(device)) goTo(href('/teach/class/'));
  else saveBackup();
}
