import type { ChartSpec } from './spec';

/** The page's colours and type, as a canvas needs them. */
export interface Palette {
  readonly ink: string;
  readonly softInk: string;
  readonly paper: string;
  readonly grid: string;
  readonly highlight: string;
  readonly tail: string;
  /** What each series is drawn in, and what its name is written in. */
  readonly series: readonly { readonly fill: string; readonly text: string }[];
  readonly font: { readonly family: string; readonly size: number };
}

export function readPalette(canvas: HTMLCanvasElement, spec: ChartSpec): Palette {
  const styles = getComputedStyle(canvas);
  const token = (name: string): string => styles.getPropertyValue(name).trim();
  // Larger on a wide chart, which may be projected, up to the size that the styles allow.
  const share = Number(token('--chart-type-share')) || 0.028;
  const fitting = Math.max(13, canvas.parentElement!.clientWidth * share);
  return {
    ink: token('--ink'),
    softInk: token('--soft-ink'),
    paper: token('--paper'),
    grid: token('--line'),
    highlight: token('--chart-highlight'),
    tail: token('--muted-bar'),
    series: spec.series.map(({ kind, second }, index) => {
      const seen = second ? '--second-ink' : '--hit';
      const text = token(
        { bars: seen, trace: seen, line: '--ink', steps: `--racer-${index + 1}` }[kind],
      );
      return {
        text,
        fill: kind === 'bars' ? token(second ? '--second-die' : '--chart-bars') : text,
      };
    }),
    font: { family: styles.fontFamily, size: Math.min(parseFloat(styles.fontSize), fitting) },
  };
}

/** Paper is light whatever the screen is, and printing starts while the screen's colours apply. */
export function readPrintPalette(canvas: HTMLCanvasElement, spec: ChartSpec): Palette {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = 'light';
  const palette = readPalette(canvas, spec);
  if (theme === undefined) delete dataset.theme;
  else dataset.theme = theme;
  return { ...palette, paper: '#fff', font: { ...palette.font, size: 13 } };
}
