import { describe, expect, test } from 'vitest';
import { USUAL_SETTINGS } from '@lib/engine';
import * as play from '@lib/game';
import { addSeat, changeDraft, draftOf, needsNewGame, removeSeat } from '@lib/game';
import { matchAt, settingsAt } from './tables';

const named = (settings, ...names) => ({
  ...settings,
  seats: settings.seats.map((seat, index) => ({ ...seat, name: names[index] ?? '' })),
});
const preset = (name) => (draft) =>
  changeDraft(draft, play.applyPreset(name, draft.settings), false);
const rename = (offered) => (draft) => changeDraft(draft, named(draft.settings, 'Zed'), offered);
const remove = (seat) => (draft) => removeSeat(draft, seat);

describe('a game in progress', () => {
  const match = matchAt('?players=3', '15 66 15');
  const restarts = (...steps) =>
    needsNewGame(
      steps.reduce((draft, step) => step(draft), draftOf(match)),
      match,
    );

  test.each([
    ['the first player is replaced', [remove(0), addSeat]],
    ['the last player is replaced', [remove(2), addSeat]],
    ['one joins and then another leaves', [addSeat, remove(1)]],
    ['others join after Solo', [preset('solo'), addSeat, addSeat]],
    ['names are typed while it is only on offer', [rename(true)]],
  ])('makes way for a new one when %s', (_, steps) => expect(restarts(...steps)).toBe(true));

  test.each([
    ['a name is corrected', [rename(false)]],
    ['a player is added by mistake and removed', [addSeat, remove(3)]],
    ['Solo is chosen and unchosen', [preset('solo'), preset('standard')]],
    [
      'it is on offer and only the pace changes',
      [(draft) => changeDraft(draft, { ...draft.settings, pace: 'slow' }, true)],
    ],
  ])('goes on when %s', (_, steps) => expect(restarts(...steps)).toBe(false));

  test('is not renamed by changes that were begun on another', () => {
    expect(needsNewGame(draftOf(matchAt('?players=3')), match)).toBe(true);
  });
});

describe('the device’s set-up', () => {
  const saved = named(settingsAt('?players=2&kit=1.2.2.3.3.4,1.3.4.5.6.8'), 'Ann', 'Bo');
  const link = settingsAt('?players=3&goal=6&dice=real');
  const after = (before, part) => play.rememberChanges(saved, before, { ...before, ...part });

  test('takes from a link’s game only what was changed', () => {
    expect(after(link, {})).toEqual(saved);
    expect(after(link, { pace: 'slow' })).toEqual({ ...saved, pace: 'slow' });
  });

  test('keeps names and dice that were not on show', () => {
    expect(after(link, { ...named(link, 'Zed'), rules: { ...link.rules, goal: 9 } })).toEqual(
      saved,
    );
    expect(after(link, play.applyPreset('solo', link))).toEqual(saved);
  });

  test('changes names and dice that were on show, or that it never had', () => {
    const changed = { ...named(saved, 'Zed'), rules: link.rules };
    expect(after(saved, changed)).toEqual(changed);
    expect(play.rememberChanges(USUAL_SETTINGS, link, named(link, 'Zed')).seats[0].name).toBe(
      'Zed',
    );
  });
});
