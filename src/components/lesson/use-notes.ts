import { useEffect, useRef } from 'preact/hooks';
import type { Controls } from '@components/stage/Stage';
import { currentLanguage, untranslated } from '@lib/language';
import { playerAddress, type Session } from '@lib/lesson';
import { partnerWindow, switchLanguage, type Partner } from '@lib/platform';
import type { Report, Request } from './messages';

interface Notes {
  /** False if the browser blocked the window. */
  open(): boolean;
  onShown(controls: Controls): void;
}

interface Shown {
  readonly session: Session;
  readonly packed?: string;
  readonly headline: string;
  /** In whichever language is being spoken. */
  tools(): readonly { label: string; options?: readonly string[] }[];
}

/** The board's end of the line to the notes window. */
export function useNotes(shown: Shown): Notes {
  const partner = useRef<Partner<Report>>();
  const now = useRef<{ shown: Shown; controls?: Controls }>({ shown });
  now.current.shown = shown;

  const labels = (): string[] =>
    now.current.shown.tools().flatMap(({ label, options = [] }) => [label, ...options]);
  const toEnglish = (label: string): string =>
    untranslated(labels)[labels().indexOf(label)] ?? label;
  const fromEnglish = (label: string): string =>
    labels()[untranslated(labels).indexOf(label)] ?? label;

  const report = (): Report => {
    const { session, packed, headline } = now.current.shown;
    const { blank = false, choosing } = now.current.controls ?? {};
    return {
      ...{ session, packed, headline, blank },
      language: currentLanguage(),
      choosing: choosing && { pointing: choosing.pointing, labels: choosing.labels.map(toEnglish) },
    };
  };

  useEffect(() => {
    partner.current = partnerWindow<Report, Request>({
      roles: ['board', 'notes'],
      call: report,
      hear({ press, tool, language }) {
        if (press) now.current.controls?.obey(press);
        else if (tool) now.current.controls?.use(fromEnglish(tool.label), tool.option);
        else if (language) switchLanguage(language);
        else partner.current?.say(report());
      },
    });
    return partner.current.stop;
  }, []);

  return {
    open: () =>
      partner.current!.open(
        playerAddress({ plan: shown.session.plan, packed: shown.packed, notes: true }),
        'popup,width=1100,height=720',
      ),
    onShown(controls) {
      now.current.controls = controls;
      partner.current?.say(report());
    },
  };
}
