import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SOUND_FORMAT } from '@lib/game';
import { readTaught } from '@lib/taught';
import { fakeBrowser } from './fake-browser';

const saved = JSON.parse(readFileSync('tests/fixtures/storage/small-stores-format-1.json', 'utf8'));

test('the choice of sound and the lessons taught open as format 1 saved them', () => {
  const device = fakeBrowser(saved).tab();
  expect(device.vault.open(SOUND_FORMAT).read()).toEqual({ on: true });
  expect(readTaught(device)).toEqual({
    finished: ['doubles'],
    last: { plan: 'partners', ended: false },
  });
});
