import type { ComponentChildren, JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { SITE_NAME } from '@components/site/identity';
import { Icon } from '@components/ui/Icon';
import { href } from '@lib/platform';
import { STANDARD_RULES } from '@lib/rules';
import { VIEWS } from './views';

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
          <nav aria-label="In this file">
            {Object.entries(VIEWS).map(([each, { label }]) => (
              <a key={each} href={href(each)} aria-current={each === path ? 'page' : undefined}>
                {label}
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
      <h1>{absent ? 'That page is not in this file' : 'The two-dice race from 1 to 12'}</h1>
      <p>
        Cross off 1 to 12 in order. Up to 6, either die or the total counts. After that, only the
        total.
      </p>
      <ul class="felt">
        {Object.entries(VIEWS).map(([path, { label, note }]) => (
          <li key={path}>
            <a href={href(path)}>
              <strong>
                {label} <Icon name="right" />
              </strong>
              {note}
            </a>
          </li>
        ))}
      </ul>
      <p class="note">
        This file needs no internet. What you do is saved in this browser, not in the file, so it
        stays on this computer. The rules, lessons and sheets are on{' '}
        {online ? <a href={online}>the full site</a> : 'the full site'}.
      </p>
    </div>
  );
}
