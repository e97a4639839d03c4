// One reader's way through the page. Its islands are separate, and share this.
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  begin,
  isAnswered,
  PART_NAMES,
  showAnswer,
  STORY,
  type PartName,
  type Telling,
} from '@activities/odds';
import { ADDRESS, device } from '@lib/platform';
import * as v from 'valibot';
import { followScroll, type Place } from './follow-scroll';

interface Reading extends Place {
  /** False in the built page. */
  readonly opened: boolean;
  readonly tellings: Readonly<Record<PartName, Telling>>;
  /** The part that the one picture shows, on a wide screen. */
  readonly current: PartName;
}

const everyPart = (telling: (part: PartName) => Telling): Reading['tellings'] =>
  Object.fromEntries(PART_NAMES.map((part) => [part, telling(part)])) as Reading['tellings'];

const BUILT: Reading = {
  opened: false,
  tellings: everyPart((part) => begin(part, 0)),
  current: PART_NAMES[0],
  atControls: true,
  passed: [],
};

let reading = BUILT;
const readers = new Set<(reading: Reading) => void>();
const noteOf = (part: PartName): string => `odds-${part}`;

function change(part: Partial<Reading>): void {
  reading = { ...reading, ...part };
  for (const { dataset } of document.querySelectorAll<HTMLElement>('[data-part]')) {
    const name = dataset.part as PartName;
    const telling = reading.tellings[name];
    dataset.open = String(!isAnswered(telling) && !reading.passed.includes(name));
    dataset.begun = String(telling.at > 0);
  }
  for (const tell of readers) tell(reading);
}

function recall(part: PartName): Telling {
  try {
    return v.parse(STORY.schema, JSON.parse(device.recall(noteOf(part))!));
  } catch {
    // There is no note, or it is another release's.
    const settings = new URLSearchParams(ADDRESS.read());
    settings.set('part', part);
    return STORY.link.read(String(settings)).state;
  }
}

function open(): void {
  reading = { ...reading, opened: true, tellings: everyPart(recall) };
  followScroll((place) => change({ ...place, current: place.current as PartName }));
}

export function tell(telling: Telling): void {
  device.note(noteOf(telling.part), JSON.stringify(telling));
  change({ current: telling.part, tellings: { ...reading.tellings, [telling.part]: telling } });
}

/** For presses that arrive faster than renders. */
export const latest = (part: PartName): Telling => reading.tellings[part];

/** Scrolling on shows the answer in the picture, and scrolling back finds the question still open. */
export function pictured({ tellings, passed }: Reading, part: PartName): Telling {
  const telling = tellings[part];
  return passed.includes(part) && telling.seen === 0 ? showAnswer(telling) : telling;
}

export function useReading(): Reading {
  const [shown, show] = useState(BUILT);
  useLayoutEffect(() => {
    if (!reading.opened) open();
    show(reading);
    readers.add(show);
    return () => readers.delete(show);
  }, []);
  return shown;
}
