/** Does some work once typing has paused. Returns the way to call it off, or disown its result. */
export function afterPause<T>(
  milliseconds: number,
  work: () => Promise<T>,
  done: (result: T) => void,
): () => void {
  let wanted = true;
  const timer = setTimeout(async () => {
    const result = await work();
    if (wanted) done(result);
  }, milliseconds);
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}
