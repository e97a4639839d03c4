import { pick, type Generator } from '@lib/engine';

/** Some of the choices, in a random order, with none twice. */
export function draw<T>(
  generator: Generator,
  choices: readonly T[],
  count: number = choices.length,
): T[] {
  const drawn: T[] = [];
  while (drawn.length < count) {
    const left = choices.filter((choice) => !drawn.includes(choice));
    drawn.push(pick(generator, left));
  }
  return drawn;
}
