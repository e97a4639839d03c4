/** Every state that the forward key leads through, starting with this one. */
export function stepsFrom(activity, start) {
  const states = [start];
  for (let next; (next = activity.step(states.at(-1), 'forward'));) states.push(next);
  return states;
}

/** What each of those presses is called. */
export const pressesFrom = (activity, start) =>
  stepsFrom(activity, start).flatMap((state) => activity.scene(state).forward ?? []);

/** Where Back ends. */
export function backToStart(activity, state) {
  const before = activity.step(state, 'back');
  return before ? backToStart(activity, before) : state;
}
