import type { JSX } from 'preact';
import { PracticeRecords } from '@components/practice-records/PracticeRecords';
import { Classroom } from '@components/classroom/Classroom';
import { Explorer } from '@components/explorer/Explorer';
import { Game } from '@components/game/Game';
import { Practice } from '@components/practice/Practice';

export interface View {
  readonly label: string;
  readonly note: string;
  readonly fillsWindow?: boolean;
  /** Stays light when the system is dark. */
  readonly light?: boolean;
  readonly content: JSX.Element;
}

const titled = (title: string, island: JSX.Element): JSX.Element => (
  <>
    <h1 class="visually-hidden">{title}</h1>
    {island}
  </>
);

/** What the file holds, by the path that each has on the site. */
export const VIEWS: Readonly<Record<string, View>> = {
  '/classroom/': {
    label: 'Classroom',
    note: 'A team race and adding, for the projector.',
    fillsWindow: true,
    light: true,
    content: titled('Round the Clock in the classroom', <Classroom />),
  },
  '/practise/': {
    label: 'Practise',
    note: 'Twelve sums for one child, with no reading.',
    fillsWindow: true,
    content: titled('Practise adding', <Practice />),
  },
  '/teach/class/': {
    label: 'Your class',
    note: 'Which sums are shaky, and for whom.',
    content: titled('Which sums are shaky?', <PracticeRecords />),
  },
  '/play/': {
    label: 'Play',
    note: 'Against the computer, or with up to six people.',
    content: titled('Play Round the Clock', <Game />),
  },
  '/explore/': {
    label: '36 throws',
    note: 'Why a 6 is easy and a 12 is not.',
    content: <Explorer heading="h1" />,
  },
};
