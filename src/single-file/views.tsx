import type { JSX } from 'preact';
import { PracticeRecords } from '@components/practice-records/PracticeRecords';
import { Classroom } from '@components/classroom/Classroom';
import { Explorer } from '@components/explorer/Explorer';
import { Game } from '@components/game/Game';
import { YoungGame } from '@components/game/YoungGame';
import { LessonPlayer } from '@components/lesson/LessonPlayer';
import { OwnLessons } from '@components/lesson/teacher/own/OwnLessons';
import { Practice } from '@components/practice/Practice';
import { words } from './words';

type Name = keyof typeof words.views;

export interface View {
  readonly name: Name;
  readonly fillsWindow?: boolean;
  /** Stays light when the system is dark. */
  readonly light?: boolean;
  /** A teacher's own tool, which no language translates. */
  readonly inEnglish?: boolean;
  readonly content: JSX.Element;
}

function Titled(props: {
  name: Exclude<Name, 'explorer' | 'mine'>;
  children: JSX.Element;
}): JSX.Element {
  return (
    <>
      <h1 class="visually-hidden">{words.views[props.name].heading}</h1>
      {props.children}
    </>
  );
}

const titled = (name: Exclude<Name, 'explorer' | 'mine'>, island: JSX.Element): View => ({
  name,
  content: <Titled name={name}>{island}</Titled>,
});

/** What the file holds, by the path that each has on the site. */
export const VIEWS: Readonly<Record<string, View>> = {
  '/lesson/': {
    ...titled(
      'lesson',
      <LessonPlayer plans={import.meta.env.PLANS} phrases={import.meta.env.PHRASES} />,
    ),
    fillsWindow: true,
    light: true,
  },
  '/classroom/': { ...titled('classroom', <Classroom />), fillsWindow: true, light: true },
  '/practise/': { ...titled('practice', <Practice />), fillsWindow: true },
  '/teach/class/': titled('records', <PracticeRecords />),
  '/teach/mine/': {
    name: 'mine',
    inEnglish: true,
    content: <OwnLessons plans={import.meta.env.PLANS} />,
  },
  '/play/': titled('game', <Game />),
  '/play/young/': { ...titled('young', <YoungGame />), fillsWindow: true },
  '/explore/': { name: 'explorer', content: <Explorer heading="h1" /> },
};
