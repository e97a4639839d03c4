/** Times are in seconds from now. */
export interface Note {
  readonly hertz: number;
  readonly at: number;
  readonly lasts: number;
}

const VOLUME = 0.12;
let context: AudioContext | undefined;

/** Safari lets sound start only within a press, so call this from one. */
export function wakeSound(): void {
  if (typeof AudioContext === 'undefined') return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

/** Soft, struck notes, like a wooden xylophone's. They are silent until `wakeSound` is called. */
export function playNotes(notes: readonly Note[]): void {
  if (!context || document.hidden) return;
  for (const { hertz, at, lasts } of notes) {
    const start = context.currentTime + at;
    const tone = context.createOscillator();
    const loudness = context.createGain();
    tone.type = 'triangle';
    tone.frequency.value = hertz;
    loudness.gain.setValueAtTime(0, start);
    /* eslint-disable baseline/use-baseline -- Firefox ramps only from a value set just before, as here */
    loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + lasts);
    /* eslint-enable baseline/use-baseline */
    tone.connect(loudness).connect(context.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
}
