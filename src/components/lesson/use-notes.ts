import { useEffect, useRef } from 'preact/hooks';
import type { Controls } from '@components/stage/Stage';
import { LESSON_LINK, type Session } from '@lib/lesson';
import { partnerWindow, type Partner } from '@lib/platform';
import type { Report, Request } from './messages';

interface Notes {
  /** False if the browser blocked the window. */
  open(): boolean;
  onShown(controls: Controls): void;
}

/** The board's end of the line to the notes window. */
export function useNotes(session: Session): Notes {
  const partner = useRef<Partner<Report>>();
  const now = useRef<{ session: Session; controls?: Controls }>({ session });
  now.current.session = session;
  const report = (): Report => {
    const { session, controls } = now.current;
    return { session, blank: !!controls?.blank, choosing: controls?.choosing };
  };

  useEffect(() => {
    partner.current = partnerWindow<Report, Request>({
      roles: ['board', 'notes'],
      call: report,
      hear({ press, tool }) {
        if (press) now.current.controls?.obey(press);
        else if (tool) now.current.controls?.use(tool.label, tool.option);
        else partner.current?.say(report());
      },
    });
    return partner.current.stop;
  }, []);

  return {
    open: () =>
      partner.current!.open(
        LESSON_LINK.href('/lesson/', { plan: session.plan, notes: true }),
        'popup,width=1100,height=720',
      ),
    onShown(controls) {
      now.current.controls = controls;
      partner.current?.say(report());
    },
  };
}
