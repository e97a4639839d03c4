import { expect, test } from 'vitest';
import { BY_AGE, WEEK } from '@components/lessons/lessons';
import { totalOf } from '@lib/rules';
import { createWorksheet } from '@lib/print';
import { builtPages } from './built';

const all = (root, selector) => [...root.querySelectorAll(selector)];
const plans = builtPages().filter(({ document }) => document.querySelector('.plan'));
const planAt = (path) => plans.find((plan) => plan.path === path).document;
const minutesOf = (document) =>
  all(document, '.plan .minutes').reduce((sum, step) => sum + parseInt(step.textContent), 0);

test.each(plans)('$path takes the time it says, and each step ends in links', ({ document }) => {
  expect(document.querySelector('.opening').textContent).toContain(
    `${minutesOf(document)} minutes`,
  );
  for (const last of all(document, '.plan .what > p:last-child')) {
    const linked = all(last, 'a').map((link) => link.textContent);
    expect(last.textContent.trim()).toBe(linked.join(' '));
  }
});

test('/teach/ leads to every lesson, and gives its true length', () => {
  const single = BY_AGE.filter(({ time }) => time.endsWith('minutes'));
  expect([...single, ...WEEK].map(({ path }) => path).sort()).toEqual(
    plans.map(({ path }) => path).sort(),
  );
  for (const { path, time } of single) expect(time).toBe(`${minutesOf(planAt(path))} minutes`);
});

test.each(WEEK)('$path is short, and has support and stretch', ({ path }) => {
  expect([20, 25, 30]).toContain(minutesOf(planAt(path)));
  expect(planAt(path).querySelector('.plan').textContent).toMatch(/cannot read.+Stretch/s);
});

test.each(WEEK)('each sum that a step of $path names is among those it opens', ({ path }) => {
  for (const step of all(planAt(path), '.plan .what')) {
    const opened = all(step, 'a')
      .flatMap((link) => /classroom.*facts=([\d.,]+)/.exec(link.href)?.[1].split(',') ?? [])
      .map((fact) => fact.replace('.', ' + '));
    const named = step.firstElementChild.textContent.match(/\d+ \+ \d+/g) ?? [];
    if (opened.length > 0) expect(opened).toEqual(expect.arrayContaining(named));
  }
});

test('a group kept to totals of 6 is sent to a sheet that stops there', () => {
  const support = planAt('/teach/ages-6-8/').querySelector('#support-and-stretch + p');
  const [, level] = /level=(\d)/.exec(support.innerHTML);
  const throws = createWorksheet(Number(level), 1).flatMap(
    (part) => part.throws ?? part.questions?.map(({ dice }) => dice) ?? [],
  );
  expect(Math.max(...throws.map(totalOf))).toBe(6);
});

test('pupils who are to count the grid are not handed its answers', () => {
  const support = planAt('/teach/ages-11-13/').querySelector('#support-and-stretch + p');
  expect(support.querySelector('a').getAttribute('href')).toBe('/print/grid-blank/');
});
