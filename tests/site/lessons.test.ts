import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { minutesOf, nameOfPlan } from '@lib/lesson';
import { createWorksheet } from '@lib/print';
import { totalOf } from '@lib/rules';
import { builtPages } from './built';

const PLANS = JSON.parse(readFileSync('dist/lesson/plans.json', 'utf8'));
const WEEK = PLANS.filter(({ day }) => day);
const all = (root, selector) => [...root.querySelectorAll(selector)];
const pageAt = (path) => builtPages().find((page) => page.path === path).document;

test.each(PLANS)('$path leads to the player, and numbers its steps as that does', (plan) => {
  const page = pageAt(plan.path);
  expect(page.querySelector('.plan a').getAttribute('href')).toBe(
    `/lesson/?plan=${nameOfPlan(plan)}`,
  );
  expect(page.querySelector('.opening').textContent).toContain(`${minutesOf(plan)} minutes`);
  const steps = all(page, '.plan section').map((step) =>
    ['.number', 'h3'].map((part) => step.querySelector(part).textContent),
  );
  expect(steps).toEqual(plan.steps.map(({ title }, at) => [`Step ${at + 1}`, title]));
  expect(page.querySelector('.plan').textContent).not.toMatch(/\*\*|\]\(|\[\d/);
});

test('/teach/ leads to every lesson', () => {
  const linked = ['/teach/', '/teach/week/'].flatMap((path) =>
    all(pageAt(path), 'main a').map((link) => link.getAttribute('href')),
  );
  expect(linked).toEqual(expect.arrayContaining(PLANS.map(({ path }) => path)));
});

test.each(WEEK)('$path is short, and has support and stretch', (plan) => {
  expect([20, 25, 30]).toContain(minutesOf(plan));
  expect(pageAt(plan.path).querySelector('.plan').textContent).toMatch(/cannot read.+Stretch/s);
});

test.each(WEEK)('each sum that a step of $path names is among those it shows', ({ steps }) => {
  for (const { notes, screens } of steps) {
    const shown = screens
      .flatMap(({ link }) => new URLSearchParams(link).get('facts')?.split(',') ?? [])
      .map((fact) => fact.replace('.', ' + '));
    if (shown.length > 0)
      expect(shown).toEqual(expect.arrayContaining(notes.match(/\d+ \+ \d+/g) ?? []));
  }
});

test('a group kept to totals of 6 is sent to a sheet that stops there', () => {
  const support = pageAt('/teach/ages-6-8/').querySelector('#support-and-stretch + p');
  const [, level] = /level=(\d)/.exec(support.innerHTML);
  const throws = createWorksheet(Number(level), 1).flatMap(
    (part) => part.throws ?? part.questions?.map(({ dice }) => dice) ?? [],
  );
  expect(Math.max(...throws.map(totalOf))).toBe(6);
});

test('pupils who are to count the grid are not handed its answers', () => {
  const support = pageAt('/teach/ages-11-13/').querySelector('#support-and-stretch + p');
  expect(support.querySelector('a').getAttribute('href')).toBe('/print/grid-blank/');
});
