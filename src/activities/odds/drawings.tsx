// The pictures that are not the grid. Each fills the grid's own box, 600 by 504.
import type { JSX } from 'preact';
import { placeOfHour } from '@components/dice/Clock';
import { PlacedDie } from '@components/dice/Die';
import { tenths } from '@components/dice/GridSquare';
import { formatPercent, formatShort } from '@lib/language';
import { CLOCK_NUMBERS, FACES, numbersFrom, sum, type AnyThrow } from '@lib/rules';
import type { Crowd, Picture } from './part';
import { MISSES } from './waiting';
import { words } from './words';

type Of<Kind> = Extract<Picture, { kind: Kind }>;

function drawPair(dice: AnyThrow | undefined, x: number, y: number, size: number): JSX.Element[] {
  return [0, 1].map((which) => (
    <PlacedDie
      key={which}
      face={dice?.[which]}
      which={which}
      x={x + (which - 0.5) * size * 1.1}
      y={y}
      size={size}
    />
  ));
}

/** The latest throw large, and those before it in rows of ten. */
export function Throws({ thrown, made }: Of<'throws'>): JSX.Element {
  const pitch = Math.min(44, 290 / Math.ceil(thrown.length / 10));
  const xOf = (at: number): number => 30 + (at % 10) * 60;
  const yOf = (at: number): number => 226 + Math.floor(at / 10) * pitch;
  return (
    <>
      <rect class={made ? 'odds-hit' : 'odds-ground'} x="130" width="340" height="180" rx="24" />
      <g key={thrown.length} class={thrown.length ? 'odds-thrown' : undefined}>
        {drawPair(thrown.at(-1), 300, 90, 130)}
      </g>
      {numbersFrom(0, 59)
        .slice(thrown.length)
        .map((at) => (
          <circle key={at} class="odds-middle" cx={xOf(at)} cy={yOf(at)} r="3" />
        ))}
      {thrown.map((dice, at) => (
        <g key={at} class={made && at === thrown.length - 1 ? undefined : 'odds-past'}>
          {drawPair(dice, xOf(at), yOf(at), Math.min(23, pitch * 0.9))}
        </g>
      ))}
    </>
  );
}

/** Every wait as a bar, quickest first, so that the median is the one in the middle. */
export function Waits({ waits, own, median, mean }: Of<'waits'>): JSX.Element {
  const [floor, longest, pitch] = [466, waits.at(-1)!, 600 / waits.length];
  const xOf = (rank: number): number => tenths((rank + 0.5) * pitch);
  const yOf = (throws: number): number => tenths(floor - (throws / longest) * 426);
  const bar = (rank: number): string => `M${xOf(rank)} ${floor}V${yOf(waits[rank]!)}`;
  const flag = (rank: number, y: number, text: string, look: string): JSX.Element => (
    <g class={look}>
      <path class="odds-leader" d={`M${xOf(rank)} ${floor}V${y + 8}`} />
      <path class="odds-bars" d={bar(rank)} />
      <text x={Math.min(Math.max(xOf(rank), 60), 535)} y={y}>
        {text}
      </text>
    </g>
  );
  return (
    <>
      <path class="odds-bars" d={waits.map((_, rank) => bar(rank)).join('')} />
      <text class="odds-soft" x="600" y="26" text-anchor="end">
        {words.wait.longest(longest)}
      </text>
      {flag(waits.lastIndexOf(own), 110, words.wait.you(own), 'odds-own')}
      {median && flag((waits.length - 1) / 2, 190, words.wait.medianAt(median), 'odds-median')}
      {mean && (
        <g class="odds-mean">
          <path d={`M0 ${yOf(mean)}H600`} />
          <text y={yOf(mean) - 12} text-anchor="start">
            {words.wait.meanAt(mean)}
          </text>
        </g>
      )}
      <text class="odds-soft" y="498" text-anchor="start">
        {words.wait.quickest}
      </text>
      <text class="odds-soft" x="600" y="498" text-anchor="end">
        {words.wait.slowest}
      </text>
    </>
  );
}

function drawCrowd(name: string, x: number, crowd?: Crowd): JSX.Element {
  const { players = 1, hits = [] } = crowd ?? {};
  const side = Math.ceil(Math.sqrt(players));
  const along = (place: number): number => Math.round(10 + (place * 266) / (side - 1));
  const dots = hits.map((at) => `M${along(at % side)} ${along(Math.floor(at / side)) + 60}h.01`);
  return (
    <g transform={`translate(${x})`}>
      <text x="143" y="42">
        {name}
      </text>
      <rect class="odds-ground" y="60" width="286" height="286" rx="14" />
      {crowd && (
        <path key={players} class="odds-dots" stroke-width={side > 99 ? 4 : 9} d={dots.join('')} />
      )}
      <text class="odds-large" x="143" y="415">
        {crowd ? formatPercent(hits.length / players) : '?'}
      </text>
      <text class="odds-soft" x="143" y="456">
        {crowd && words.due.twelves(hits.length)}
      </text>
    </g>
  );
}

export function Crowds({ fresh, unlucky }: Of<'crowds'>): JSX.Element {
  return (
    <>
      {drawCrowd(words.due.freshCrowd, 0, fresh)}
      {drawCrowd(words.due.unluckyCrowd(MISSES), 314, unlucky)}
    </>
  );
}

/** A bar for each wait. Joined, each starts where the last ended, above the game that they make. */
export function Game({ waits, joined }: Of<'game'>): JSX.Element {
  const [left, scale] = [44, 5.3];
  const startOf = (at: number): number => tenths(left + sum(waits.slice(0, at)) * scale);
  const lookOf = (at: number): string =>
    at < FACES.length ? 'odds-hit' : at < CLOCK_NUMBERS.length - 1 ? 'odds-middle' : 'odds-last';
  return (
    <>
      {CLOCK_NUMBERS.map((need, at) => {
        const width = tenths((waits[at] ?? 0) * scale);
        const inside = need === CLOCK_NUMBERS.length;
        return (
          <g key={need} transform={`translate(0 ${at * 34})`}>
            <text x="32" y="24" text-anchor="end">
              {need}
            </text>
            <path class="odds-rule" d={`M${left} 15H600`} />
            {width > 0 && (
              <g class="odds-slides" transform={`translate(${joined ? startOf(at) : left})`}>
                <rect class={lookOf(at)} y="2" width={width} height="27" rx="3" />
                <text
                  class={inside ? 'odds-inside' : 'odds-soft'}
                  x={width + (inside ? -8 : 8)}
                  y="24"
                  text-anchor={inside ? 'end' : 'start'}
                >
                  {formatShort(waits[at]!)}
                </text>
              </g>
            )}
          </g>
        );
      })}
      {joined && (
        <g class="odds-strip">
          <path class="odds-brace" d="M196 2h14v197h-14m14-98h14" />
          <text x="234" y="110" text-anchor="start">
            {formatShort(sum(waits.slice(0, FACES.length)))}
          </text>
          {waits.map((wait, at) => (
            <rect
              key={at}
              class={lookOf(at)}
              x={startOf(at)}
              y="424"
              width={tenths(wait * scale - 2)}
              height="46"
              rx="3"
            />
          ))}
          {waits.map((_, at) => {
            const from = at < FACES.length ? 0 : at;
            return (
              at >= FACES.length - 1 && (
                <text key={at} x={(startOf(from) + startOf(at + 1)) / 2} y="498">
                  {from ? at + 1 : `1–${at + 1}`}
                </text>
              )
            );
          })}
        </g>
      )}
    </>
  );
}

/** Two counters on one clock, each at the number that it needs, and how the chance is shared. */
export function Lead({ needs, chance }: Of<'lead'>): JSX.Element {
  const share = tenths((chance ?? 0) * 600);
  const looks = ['odds-you', 'odds-rival'];
  return (
    <>
      <g transform="translate(300 206)">
        <circle class="odds-ground" r="204" />
        {CLOCK_NUMBERS.map((hour) => {
          const { x, y } = placeOfHour(hour, CLOCK_NUMBERS.length);
          return (
            <text key={hour} x={tenths(x * 2.3)} y={tenths(y * 2.3 + 9)}>
              {hour}
            </text>
          );
        })}
        {needs.map((need, who) => (
          <g key={who} class={`odds-slides ${looks[who]}`} transform={`rotate(${need * 30})`}>
            <path d={who ? 'M0-152l30 44h-60z' : 'M0-205a26 26 0 1 0 .01 0'} />
          </g>
        ))}
        <text class="odds-large" y="20">
          {chance === undefined ? '?' : formatPercent(chance)}
        </text>
      </g>
      <rect class="odds-ground" y="426" width="600" height="36" rx="4" />
      {chance !== undefined && (
        <>
          <rect class="odds-you" y="426" width={share} height="36" />
          <rect class="odds-rival" x={share} y="426" width={600 - share} height="36" />
        </>
      )}
      <g class="odds-you">
        <path d="M14 475a12 12 0 1 0 .01 0" />
        <text x="38" y="497" text-anchor="start">
          {words.lead.names[0]}
        </text>
      </g>
      <g class="odds-rival">
        <path d="M584 476l16 23h-32z" />
        <text x="560" y="497" text-anchor="end">
          {words.lead.names[1]}
        </text>
      </g>
    </>
  );
}
