import type { JSX } from 'preact';
import { PageLink } from '@components/ui/PageLink';
import { currentLanguage } from '@lib/language';

/** Typing a register is done in English, so from a translated page this leads to the class's. */
export function RegisterButton({
  label,
  onPress,
}: {
  label: string;
  onPress(): void;
}): JSX.Element {
  return currentLanguage() === 'en' || import.meta.env.SINGLE_FILE ? (
    <button type="button" class="button" data-once onClick={onPress}>
      {label}
    </button>
  ) : (
    <PageLink class="button" path="/teach/class/">
      {label}
    </PageLink>
  );
}
