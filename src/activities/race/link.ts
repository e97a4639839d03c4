import * as v from 'valibot';
import { seatsFor, USUAL_SETTINGS, type Settings } from '@lib/engine';
import { DICE_LINK, TABLE_SETTINGS, tableFromLink, tableToLink } from '@lib/game-link';
import { defineLink, linkProblem, unlessUsual, whole, type Linked } from '@lib/platform';
import { isThrowWith, kitOf, LIMITS, STANDARD_RULES } from '@lib/rules';
import { anyThrowSchema, diceSchema, settingsSchema, wholeSchema } from '@lib/saves';
import { MOST_STEPS } from '@lib/stage';
import * as sums from '@lib/sums';
import { describeKit, nameThrow } from '@lib/text';
import { createRace, RACE_STAGES, viewRace, type Race } from './race';
import { words } from './words';

const USUAL: Settings = {
  ...USUAL_SETTINGS,
  rules: { ...STANDARD_RULES, rounds: 10 },
  seats: seatsFor(2, 0),
};

const LINK = defineLink({
  ...sums.DRAWING_SETTINGS,
  ...TABLE_SETTINGS,
  throws: DICE_LINK.settings.throws,
  teams: whole(LIMITS.players),
});

export const link: Linked<Race> = {
  read(search) {
    const { values, problems } = LINK.read(search);
    const seats = values.teams ? seatsFor(values.teams, 0) : USUAL.seats;
    const settings = { ...tableFromLink(values, USUAL), seats };
    const kit = kitOf(settings.rules);
    const { dice, stray } = sums.readDice(values, (each) => isThrowWith(kit, each));
    if (stray)
      problems.push(linkProblem('throws', words.fitting(describeKit(kit), nameThrow(stray))));
    return { state: createRace(settings, sums.drawingFromLink(values), dice), problems };
  },
  // Teams' names never go into a link.
  write: (race, search) =>
    LINK.query(
      {
        ...sums.drawingToLink(race),
        teams: unlessUsual(race.settings.seats.length, USUAL.seats.length),
        ...tableToLink(race.settings),
        rounds: unlessUsual(race.settings.rules.rounds ?? 'none', USUAL.rules.rounds),
      },
      sums.keepDice(race.dice, search),
    ),
};

/** Viewing a race that went on after its end throws, which marks it as damaged too. */
function isPossible(race: Race): boolean {
  return (
    (viewRace(race).after.ending !== undefined || race.stage !== 'result') &&
    Object.values(race.chosen).every((dice) => isThrowWith(kitOf(race.settings.rules), dice))
  );
}

export const schema: v.GenericSchema<unknown, Race> = v.pipe(
  v.object({
    ...sums.DRAWING_SCHEMAS,
    id: v.string(),
    settings: settingsSchema,
    dice: diceSchema,
    chosen: v.record(v.string(), anyThrowSchema),
    throws: wholeSchema(MOST_STEPS),
    stage: v.picklist(RACE_STAGES),
    beat: wholeSchema(MOST_STEPS),
    stopped: v.boolean(),
    showsTally: v.optional(v.boolean()),
  }),
  v.check((race) => isPossible(race)),
);
