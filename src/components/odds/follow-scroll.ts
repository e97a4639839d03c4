/** Shares of the window's height, from its top. */
const ARRIVES_AT = 0.55;
const ANSWER_AT = 0.7;

export interface Place {
  /** The part being read. */
  readonly current: string;
  /** Its controls have not yet left the top of the screen. */
  readonly atControls: boolean;
  /** The parts whose questions are behind the reader. */
  readonly passed: readonly string[];
}

/** Reports the reader's place whenever it changes. It never scrolls. */
export function followScroll(report: (place: Place) => void): void {
  // With its scripts cached, the first part starts before the later ones have been parsed.
  if (document.readyState === 'loading')
    return document.addEventListener('readystatechange', () => followScroll(report), {
      once: true,
    });

  const parts = [...document.querySelectorAll<HTMLElement>('[data-part]')];
  const nameOf = ({ dataset }: HTMLElement): string => dataset.part!;
  const controlsOf = (part: HTMLElement): DOMRect =>
    part.querySelector('.odds-try')!.getBoundingClientRect();
  let reported = '';

  const look = (): void => {
    const arrived = parts.filter(
      (part, at) => at === 0 || part.getBoundingClientRect().top < innerHeight * ARRIVES_AT,
    );
    const passed = arrived.filter((part) => {
      const { top, bottom } = controlsOf(part);
      return top < -1 && bottom < innerHeight * ANSWER_AT;
    });
    const current = arrived.at(-1)!;
    const place = {
      current: nameOf(current),
      atControls: controlsOf(current).bottom > 0,
      passed: passed.map(nameOf),
    };
    if (JSON.stringify(place) !== reported) report(place);
    reported = JSON.stringify(place);
  };
  addEventListener('scroll', look, { passive: true });
  addEventListener('resize', look);
  look();
}
