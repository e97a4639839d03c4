import type { ComponentChildren, JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { SITE_NAME } from '@components/site/identity';
import { Icon } from '@components/ui/Icon';
import { uiWords } from '@components/ui/words';
import { currentLanguage } from '@lib/language';
import { href } from '@lib/platform';
import { STANDARD_RULES } from '@lib/rules';
import { VIEWS } from './views';
import { words } from './words';

export function Frame({
  path,
  children,
}: {
  path: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <header class="file-bar page-width screen-only">
        <a class="file-brand" href={href('/')}>
          <Dice dice={[6, 6]} rules={STANDARD_RULES} decorative />
          {SITE_NAME}
        </a>
        {path in VIEWS && (
          <nav aria-label={words.links}>
            {Object.entries(VIEWS).map(([each, { name }]) => (
              <a key={each} href={href(each)} aria-current={each === path ? 'page' : undefined}>
                {words.views[name].label}
              </a>
            ))}
          </nav>
        )}
      </header>
      <main class="file-main page-width">{children}</main>
    </>
  );
}

interface ContentsProps {
  /** A page of the site that a link asked for, and that this file does not hold. */
  absent: boolean;
  /** Where that page, or else the site, is on the web. Only a build with SITE_URL knows. */
  online?: string;
}

export function Contents({ absent, online }: ContentsProps): JSX.Element {
  return (
    <div class="file-contents">
      <h1>{absent ? words.absent : words.heading}</h1>
      <p>{words.rules}</p>
      <ul class="felt">
        {Object.entries(VIEWS).map(([path, { name }]) => (
          <li key={path}>
            <a href={href(path)}>
              <strong>
                {words.views[name].label} <Icon name="right" />
              </strong>
              {words.views[name].note}
            </a>
          </li>
        ))}
      </ul>
      <p class="note">
        {words.about((text) => (online ? <a href={online}>{text}</a> : <>{text}</>))}
      </p>
      {currentLanguage() !== 'en' && <p class="note">{uiWords.language.unchecked}</p>}
    </div>
  );
}
