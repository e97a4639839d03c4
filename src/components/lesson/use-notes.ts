import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Controls } from '@components/stage/Stage';
import { currentLanguage } from '@lib/language';
import { playerAddress, type Session } from '@lib/lesson';
import { partnerWindow, switchLanguage, type Partner } from '@lib/platform';
import type { Scene } from '@lib/stage';
import { labelsOf, type Report, type Request } from './messages';
import type { StagedLesson } from './staged-lesson';

interface Notes {
  /** False if the browser blocked the window. */
  open(): boolean;
  onShown(controls: Controls): void;
}

/** The board's end of the line to the notes window. */
export function useNotes(lesson: StagedLesson, session: Session, { headline }: Scene): Notes {
  const { packed } = lesson;
  const partner = useRef<Partner<Report>>();
  const controls = useRef<Controls>();
  const labels = useMemo(() => labelsOf(lesson, session), [session]);
  const shown = useRef({ session, headline, labels });
  shown.current = { session, headline, labels };
  const report = (): Report => ({
    ...shown.current,
    packed,
    language: currentLanguage(),
    blank: !!controls.current?.blank,
    choosing: controls.current?.choosing,
  });

  useEffect(() => {
    partner.current = partnerWindow<Report, Request>({
      roles: ['board', 'notes'],
      call: report,
      hear({ press, tool, language }) {
        if (press) controls.current?.obey(press);
        else if (tool) controls.current?.use(tool.label, tool.option);
        else if (language) switchLanguage(language);
        else partner.current?.say(report());
      },
    });
    return partner.current.stop;
  }, []);

  return {
    open: () =>
      partner.current!.open(
        playerAddress({ plan: session.plan, packed, notes: true }),
        'popup,width=1100,height=720',
      ),
    onShown(latest) {
      controls.current = latest;
      partner.current?.say(report());
    },
  };
}
