const DAY = 24 * 60 * 60_000;

/** "today at 9:05", "yesterday at 14:30", "3 December". */
export function describeWhen(time: number, now: number): string {
  const midnight = (moment: number): number => new Date(moment).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(time) - midnight(now)) / DAY);
  const show = (parts: Intl.DateTimeFormatOptions): string =>
    new Date(time).toLocaleString('en-GB', parts);
  if (days !== 0 && days !== -1) return show({ day: 'numeric', month: 'long' });
  const day = new Intl.RelativeTimeFormat('en-GB', { numeric: 'auto' }).format(days, 'day');
  return `${day} at ${show({ hour: 'numeric', minute: '2-digit' })}`;
}
