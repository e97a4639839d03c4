// Counts the sets that fit one QR code and one link. The method is in docs/practice.md.
import { build } from 'esbuild';

const COUNT = `
  import { ALL_FACTS } from '@lib/addition';
  import { createGenerator, pick } from '@lib/engine';
  import { inPortions, registerOf, SET_LENGTH, setId, withAnswer } from '@lib/practice';
  import { FRAGMENT, roomAfter } from '@lib/practice-records';
  import { numbersFrom } from '@lib/rules';

  const address = 'https://example.org/round-the-clock/teach/class/' + FRAGMENT;
  const register = registerOf('K7QMBFGH', 30);
  const generator = createGenerator(1);

  for (const slowest of [4, 15]) {
    // One tablet, with six pupils a day, five minutes apart.
    const sets = numbersFrom(0, 1199).map((at) => {
      const second = Date.UTC(2027, 0, 4 + Math.floor(at / 6), 9, 5 * (at % 6)) / 1000;
      const pupil = String((at % 30) + 1);
      let set = { id: setId(second, 'test', at + 1), game: false, pupil, first: pupil, answers: '', moves: 0 };
      for (const _ of numbersFrom(1, SET_LENGTH)) {
        const missed = pick(generator, numbersFrom(1, 10)) === 1;
        const seconds = missed ? undefined : pick(generator, numbersFrom(2, slowest));
        set = withAnswer(set, { fact: pick(generator, ALL_FACTS), seconds });
      }
      return set;
    });
    for (const way of ['code', 'link']) {
      const parts = inPortions(register, sets, { tag: 'test', done: sets.length }, roomAfter(address, way));
      const held = parts.slice(0, -1).map((part) => part.sets.length);
      console.log('Answers in 2 to %d s: a %s holds %d to %d sets', slowest, way, Math.min(...held), Math.max(...held));
    }
  }`;

const { outputFiles } = await build({
  stdin: { contents: COUNT, resolveDir: '.' },
  tsconfig: 'tsconfig.json',
  define: { 'import.meta.env': '{"SSR":true}' },
  format: 'esm',
  bundle: true,
  write: false,
});
await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
