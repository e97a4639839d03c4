interface Format1 {
  race: object;
  practice: { kind: string; dice: object; sums: object[]; step: number };
  hunt: { steps: object[] };
}

/** Format 1 had ordinary dice only, and two steps to a sum: odd while asked, even once answered. */
function from1({ practice, race, hunt, ...lesson }: Format1): unknown {
  const { kind, dice, sums, step } = practice;
  const faces = '1-6';
  return {
    ...lesson,
    look: 'dots',
    race: { ...race, beat: 0 },
    adding: {
      topic: { kind, faces, missing: false, facts: [] },
      dice,
      sums: sums.map((sum) => ({ ...sum, missing: false })),
      seen: Math.ceil(step / 2),
      step: step % 2 ? 0 : 'answer',
    },
    hunt: { ...hunt, showsLeft: true, steps: hunt.steps.map((each) => ({ ...each, faces })) },
  };
}

interface Format2 {
  id: string;
  picture: string;
  look: string;
  swapped?: boolean;
  flash: boolean;
  race: { settings: { realDice: boolean } };
  adding: object;
  hunt: object;
}

/** In format 2 the activities shared one way of drawing sums, and took real dice from the race. */
function from2({ picture, look, swapped, flash, race, adding, hunt, ...rest }: Format2): unknown {
  const drawing = { picture, look, swapped };
  const add = { ...adding, ...drawing, flash, realDice: race.settings.realDice };
  return { ...rest, states: { race: { ...race, ...drawing, id: rest.id }, add, ways: hunt } };
}

export const MIGRATIONS = [from1, from2];
