/** A sample on the projector. It grows a rung at a time, and then its theory is revealed. */
export interface Growth {
  readonly size: number;
  readonly revealed: boolean;
}

/** One press of the clicker. Back stops at the `floor`. Undefined at either end. */
export function grow(
  rungs: readonly number[],
  now: Growth,
  forward: boolean,
  floor: number = 0,
): Growth | undefined {
  const { size, revealed } = now;
  if (forward) {
    const next = rungs.find((rung) => rung > size);
    return next ? { size: next, revealed } : revealed ? undefined : { size, revealed: true };
  }
  if (revealed) return { size, revealed: false };
  return size > floor
    ? { size: Math.max(floor, ...rungs.filter((rung) => rung < size)), revealed }
    : undefined;
}
