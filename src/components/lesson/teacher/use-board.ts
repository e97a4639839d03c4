import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { playerAddress } from '@lib/lesson';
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
export function useBoard(plan: string, packed?: string): Board {
  const partner = useRef<Partner<Request>>();
  // As text, so that a report which says nothing new draws nothing.
  const [heard, setHeard] = useState<string>();
  const [lost, setLost] = useState(false);

  useEffect(() => {
    const line = partnerWindow<Request, Report>({
      roles: ['notes', 'board'],
      call: () => ({}),
      hear(report) {
        if (report.session.plan !== plan || report.packed !== packed) {
          line.stop();
          return goTo(
            playerAddress({ plan: report.session.plan, packed: report.packed, notes: true }),
          );
        }
        setHeard(JSON.stringify(report));
        setLost(false);
      },
      lost: () => setLost(true),
    });
    partner.current = line;
    return line.stop;
  }, []);

  const report: Report | undefined = useMemo(() => heard && JSON.parse(heard), [heard]);
  return {
    report,
    lost,
    ask: (request) => partner.current?.say(request),
    open: () => partner.current!.open(playerAddress({ plan, packed, language: report?.language })),
  };
}
