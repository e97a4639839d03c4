import { currentLocale } from '@lib/language';
import { words } from './words';

const DAY = 24 * 60 * 60_000;

/** "today at 9:05", "yesterday at 14:30", "3 December". */
export function describeWhen(time: number, now: number): string {
  const midnight = (moment: number): number => new Date(moment).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(time) - midnight(now)) / DAY);
  const show = (parts: Intl.DateTimeFormatOptions): string =>
    new Date(time).toLocaleString(currentLocale(), parts);
  if (days !== 0 && days !== -1) return show({ day: 'numeric', month: 'long' });
  return (days === 0 ? words.today : words.yesterday)(show({ hour: 'numeric', minute: '2-digit' }));
}
