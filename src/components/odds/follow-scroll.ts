/** Shares of the window's height, from its top. */
const ARRIVES_AT = 0.55;
const ANSWER_AT = 0.7;

/** Reports the part being read, and those whose questions are behind the reader. It never scrolls. */
export function followScroll(report: (current: string, passed: string[]) => void): void {
  const parts = [...document.querySelectorAll<HTMLElement>('[data-part]')];
  const namesOf = (some: HTMLElement[]): string[] => some.map(({ dataset }) => dataset.part!);
  let reported = '';

  const look = (): void => {
    const arrived = parts.filter(
      (part, at) => at === 0 || part.getBoundingClientRect().top < innerHeight * ARRIVES_AT,
    );
    const passed = arrived.filter((part) => {
      const { top, bottom } = part.querySelector('.odds-try')!.getBoundingClientRect();
      return top < -1 && bottom < innerHeight * ANSWER_AT;
    });
    const place = `${arrived.length} ${passed.length}`;
    if (place !== reported) report(namesOf(arrived).at(-1)!, namesOf(passed));
    reported = place;
  };
  addEventListener('scroll', look, { passive: true });
  addEventListener('resize', look);
  look();
}
