import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadActivities } from '@activities';
import { faultsInLink } from '@lib/lesson';
import reference from '../fixtures/reference-odds.json';
import { addressesIn, builtPages } from './built';

/** Every feature's link settings. */
const LINKS = Object.values(
  import.meta.glob('../../src/{lib,activities}/*/link.ts', { eager: true }),
)
  .flatMap(Object.values)
  .filter((each) => each.settings);

const activities = await loadActivities();
const pages = builtPages();
const paths = pages.map(({ path }) => path);
const pageAt = (path) => pages.find((page) => page.path === path)?.document;
const all = (document, selector) => [...document.querySelectorAll(selector)];
const plain = (element) => element.textContent.replace(/\s+/g, ' ').trim();
const textOf = (path) => plain(pageAt(path).querySelector('main'));

test('every published address is there', () => {
  const published = `play rules examples odds explore simulate variants tips faq history glossary
    about classroom teach teach/ages-4-6 teach/ages-6-8 teach/ages-11-13 print print/rules
    print/score-sheet print/clock-12 print/clock-6 print/grid-blank print/grid-filled print/tally
    experiment print/probability print/probability-answers print/number-sentences print/worksheet print/answers`;
  const expected = ['/', ...published.split(/\s+/).map((name) => `/${name}/`)];
  expect(paths).toEqual(expect.arrayContaining(expected));
});

test.each(paths)('%s has no broken link, anchor or link setting', (path) => {
  const broken = addressesIn(pageAt(path)).filter((address) => {
    const url = new URL(address, `http://site${path}`);
    if (url.host !== 'site') return false;
    const target = pageAt(url.pathname);
    if (!target) return !url.pathname.includes('.') || !existsSync(`dist${url.pathname}`);
    const understands = (link, key) => key in link.read(url.search).values;
    if (url.pathname.endsWith('/classroom/')) {
      const { activity = 'race', ...settings } = Object.fromEntries(url.searchParams);
      const link = String(new URLSearchParams(settings));
      return faultsInLink({ activity, link }, activities).length > 0;
    }
    return (
      (url.hash && !target.getElementById(url.hash.slice(1))) ||
      [...url.searchParams.keys()].some((key) => !LINKS.some((link) => understands(link, key)))
    );
  });
  expect(broken).toEqual([]);
});

test.each(paths)('%s is a well-formed page', (path) => {
  const document = pageAt(path);
  // The 404 page carries its other languages in templates.
  const shown = (selector) => all(document, selector).filter((each) => !each.closest('template'));
  expect(shown('main').length).toBe(1);
  expect(shown('h1').length).toBe(1);
  expect(all(document, 'meta[http-equiv=content-security-policy]')).toHaveLength(1);
  expect(all(document, 'meta[property="og:image"], link[rel=icon]')).toHaveLength(2);
  expect(all(document, 'link[rel=expect][href="#page-end"][blocking=render]')).toHaveLength(1);
  expect(all(document, '[style]')).toEqual([]);
  const ids = all(document, '[id]').map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
  if (path !== '/404.html') {
    expect(document.querySelector('link[rel=canonical]').getAttribute('href')).toBe(path);
  }
  // The story of the odds has still pictures in place of its islands.
  for (const island of all(document, 'astro-island').filter(
    (each) => !each.closest('.odds-story, [component-export=LinkedExplorer]'),
  )) {
    expect(plain(island.closest('.island').querySelector('noscript'))).toContain(
      document.documentElement.lang === 'en-GB' ? 'needs JavaScript' : 'JavaScript',
    );
  }
});

test('titles and descriptions are each page’s own', () => {
  const description = (document) =>
    document.querySelector('[name=description]').getAttribute('content');
  const title = (document) => document.documentElement.lang + document.title;
  expect(new Set(pages.map(({ document }) => title(document))).size).toBe(pages.length);
  expect(new Set(pages.map(({ document }) => description(document))).size).toBe(pages.length);
});

describe('the figures in the prose', () => {
  const solo = (goal, doubleStep) =>
    reference.solo.find((each) => each.goal === goal && each.doubleStep === doubleStep);
  const percent = (chance, places) => `${(chance * 100).toFixed(places)}%`;

  test.each([
    ['/odds/', `needs ${solo(12, false).meanThrows.toFixed(2)} throws`],
    ['/odds/', `take only ${solo(6, false).meanThrows.toFixed(2)} of them`],
    ['/odds/', `down to ${solo(6, true).meanThrows.toFixed(2)} throws`],
    ['/odds/', `whole clock to ${solo(12, true).meanThrows.toFixed(2)}`],
    ['/odds/', `over within ${solo(12, false).medianThrows} throws`],
    ['/odds/', `After 50 throws, ${percent(reference.stillWaitingFor12[50], 1)}`],
    ['/odds/', `After 100 throws, ${percent(reference.stillWaitingFor12[100], 1)}`],
    ['/odds/', `wins ${percent(reference.races[0].winChances[0], 2)}`],
    ['/odds/', 'only 55.3% of games'],
    ['/odds/', 'win 72.7% of the time'],
    ['/odds/', 'wins 36/71'],
    ['/odds/', '162.1 throws between the two of you on average (158.5 with the double step)'],
    ['/rules/', 'on 2 throws in 36 (5.6%)'],
    ['/faq/', 'about 27 minutes'],
    ['/variants/', `turns from 104 to ${Math.round(reference.meanTurns[0].turns)}`],
    ['/variants/', `about ${Math.round(reference.meanTurns[1].turns)} turns`],
    ['/about/', solo(12, false).meanThrowsExact],
  ])('%s says “%s”', (path, phrase) => {
    expect(textOf(path)).toContain(phrase);
  });

  test('the rules draw every throw that makes each number', () => {
    for (const [need, ways] of Object.entries(reference.ways)) {
      expect(all(pageAt('/rules/'), `[aria-label="Making ${need}"] .dice`)).toHaveLength(ways);
    }
  });
});

test('the FAQ’s structured data has every question, with its answer', () => {
  const faq = pageAt('/faq/');
  const data = JSON.parse(faq.querySelector('script[type="application/ld+json"]').textContent);
  expect(data['@type']).toBe('FAQPage');
  expect(data.mainEntity.map(({ name }) => name)).toEqual(all(faq, 'main h2[id]').map(plain));
  for (const { acceptedAnswer } of data.mainEntity) {
    expect(textOf('/faq/')).toContain(acceptedAnswer.text);
  }
});

test.each([
  ['4-6', 20],
  ['6-8', 40],
  ['11-13', 55],
])('the steps for ages %s fill %i minutes', (ages, minutes) => {
  const steps = all(pageAt(`/teach/ages-${ages}/`), '.plan section');
  expect(
    steps.reduce((sum, step) => sum + parseInt(plain(step.querySelector('.minutes'))), 0),
  ).toBe(minutes);
});
