import { createMatch, USUAL_SETTINGS } from '@lib/engine';
import { readGameLink, throwDice } from '@lib/game';

export const settingsAt = (search) => readGameLink(search).settings ?? USUAL_SETTINGS;

/** A match from a link, after throws such as "15 66". */
export const matchAt = (search, throws = '') => thrown(createMatch(settingsAt(search)), throws);

export const thrown = (match, throws) =>
  (throws.match(/\d+/g) ?? []).reduce((now, dice) => throwDice(now, [...dice].map(Number)), match);
