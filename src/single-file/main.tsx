// Each view is a load of this same file with its own `?page=`, so links, Back and reloading behave
// as they do on the site.
import '../styles/site.css';
import './frame.css';
import { render } from 'preact';
import { SITE_NAME } from '@components/site/identity';
import '@components/ui/live-text';
import {
  addressIn,
  currentDirection,
  currentLanguage,
  currentLocale,
  setLanguage,
  type Translation,
} from '@lib/language';
import { LESSON_LINK } from '@lib/lesson';
import { followHistory, siteAddress } from '@lib/platform';
import { guardTaps } from '@lib/taps';
import { Contents, Frame } from './Frame';
import { VIEWS } from './views';
import { words } from './words';

/** The contents stand in for both. */
const HOMES = ['/', '/teach/'];

const query = new URLSearchParams(location.search);
const asked = query.get('page') ?? '/';
const path = /^\/([\w-]+\/)*$/.test(asked) ? asked : '/';
const view = VIEWS[path];

function onlineAddress(): string | undefined {
  const site = siteAddress();
  query.delete('page');
  const search = String(query) && `?${query}`;
  return site && site + addressIn(currentLanguage(), path).slice(1) + search + location.hash;
}

/** As on the site, a teacher's own tools and her notes are in English. */
const forTheTeacher =
  view?.inEnglish || (view?.name === 'lesson' && LESSON_LINK.read(location.search).values.notes);

/** The build calls this with the file's one translation, if it has one. */
export function start(translation?: Translation): void {
  if (!forTheTeacher) setLanguage(translation);
  Object.assign(document.documentElement, { lang: currentLocale(), dir: currentDirection() });
  guardTaps(document);
  if (history.state?.layer) followHistory();
  if (view) document.title = `${words.views[view.name].label} · ${SITE_NAME}`;
  if (view?.light) document.documentElement.dataset.theme = 'light';
  document.body.textContent = '';
  render(
    view?.fillsWindow ? (
      <main>{view.content}</main>
    ) : (
      <Frame path={path}>
        {view?.content ?? <Contents absent={!HOMES.includes(path)} online={onlineAddress()} />}
      </Frame>
    ),
    document.body,
  );
}
