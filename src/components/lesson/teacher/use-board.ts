import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LESSON_LINK } from '@lib/lesson';
import { goTo, partnerWindow, type Partner } from '@lib/platform';
import type { Report, Request } from '../messages';

interface Board {
  /** The last that was heard, even if the board has since been `lost`. */
  readonly report?: Report;
  readonly lost: boolean;
  ask(request: Request): void;
  open(): boolean;
}

/** The notes window's end of the line to the board. It follows the board to another lesson. */
export function useBoard(plan: string): Board {
  const partner = useRef<Partner<Request>>();
  // As text, so that a report which says nothing new draws nothing.
  const [heard, setHeard] = useState<string>();
  const [lost, setLost] = useState(false);

  useEffect(() => {
    const line = partnerWindow<Request, Report>({
      roles: ['notes', 'board'],
      call: () => ({}),
      hear(report) {
        if (report.session.plan !== plan) {
          line.stop();
          return goTo(LESSON_LINK.href('/lesson/', { plan: report.session.plan, notes: true }));
        }
        setHeard(JSON.stringify(report));
        setLost(false);
      },
      lost: () => setLost(true),
    });
    partner.current = line;
    return line.stop;
  }, []);

  return {
    report: useMemo(() => heard && JSON.parse(heard), [heard]),
    lost,
    ask: (request) => partner.current?.say(request),
    open: () => partner.current!.open(LESSON_LINK.href('/lesson/', { plan })),
  };
}
