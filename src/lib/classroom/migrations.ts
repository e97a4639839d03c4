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

export const LESSON_MIGRATIONS = [from1];
