import type { Fact, Family } from '@lib/addition';
import { formatNumber, formatShort, plural } from '@lib/language';
import type { ThrowEvent } from '@lib/probability';

/** The forms that go with 1, with 2 or 22, with 0, 5 or 12, and with a decimal. */
type Forms = [one: string, few: string, many: string, decimal?: string];

export function formFor(count: number, ...[one, few, many, decimal = many]: Forms): string {
  return plural(count, { one, few, many, other: decimal });
}

/** "1 rzut", "2 rzuty", "5 rzutów", "2,4 rzutu". */
export function countOf(count: number, ...forms: Forms): string {
  return `${formatShort(count)} ${formFor(count, ...forms)}`;
}

const counted =
  (...forms: Forms) =>
  (count: number): string =>
    countOf(count, ...forms);

export const nThrows = counted('rzut', 'rzuty', 'rzutów', 'rzutu');
/** After "w" or "po". */
export const nThrowsLocative = counted('rzucie', 'rzutach', 'rzutach', 'rzutu');
/** After "od", "do" or "z". */
export const nThrowsGenitive = counted('rzutu', 'rzutów', 'rzutów', 'rzutu');
export const nMissesLocative = counted('pudle', 'pudłach', 'pudłach');
export const nTimes = counted('raz', 'razy', 'razy', 'raza');
export const nWays = counted('sposób', 'sposoby', 'sposobów');
export const nHits = counted('trafienie', 'trafienia', 'trafień');
export const nRuns = counted('próba', 'próby', 'prób');
export const nSums = counted('działanie', 'działania', 'działań');
export const nSets = counted('zestaw', 'zestawy', 'zestawów');
export const nDots = counted('kropka', 'kropki', 'kropek');
export const nNumbers = counted('liczba', 'liczby', 'liczb');
export const nRounds = counted('runda', 'rundy', 'rund');
export const nMinutes = counted('minuta', 'minuty', 'minut', 'minuty');
export const nPlayers = counted('gracz', 'graczy', 'graczy');

/** "z 36", but "ze 100", which is read "ze stu". */
export function outOf(whole: number): string {
  return `${/^1\d\d(\d{3})*$/.test(String(whole)) ? 'ze' : 'z'}\u00a0${formatNumber(whole)}`;
}

/** No sum is broken across lines. */
export function sums(facts: readonly Fact[]): string {
  return facts.map((fact) => fact.join('\u00a0+\u00a0')).join(', ');
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** In the nominative. Genders differ, so a verb that goes with it must be in the present. */
export function eventName(event: ThrowEvent): string {
  if (event.kind === 'number') return `liczba ${event.value} w grze`;
  if (event.kind === 'total') return `suma ${event.value}`;
  return { double: 'dublet', even: 'parzysta suma', six: 'choć jedna 6' }[event.kind];
}

export const FAMILIES: Record<Family, string> = {
  add1: 'Dodawanie 1',
  add2: 'Dodawanie 2',
  doubles5: 'Dublety do 5',
  partners: 'Pary do 10',
  add10: 'Dodawanie 10',
  add0: 'Dodawanie 0',
  near10: 'Prawie dublety do 10',
  rest10: 'Pozostałe do 10',
  doubles20: 'Dublety i prawie dublety ponad 10',
  bridging: 'Przekraczanie progu dziesiątkowego',
};
