import { Linter } from 'eslint';
import ts from 'typescript';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { SOURCE } from '../../floor/lint.js';

const TOO_NEW = [
  'list.findLast(Boolean)',
  'list.values().map(String)',
  'new Set().union(new Set())',
  'Object.groupBy(list, String)',
  'new Intl.Segmenter()',
  'requestIdleCallback(() => {})',
  'AbortSignal.timeout(1)',
  'URL.canParse("")',
  'new URLSearchParams().size',
  'new CompressionStream("gzip")',
  'navigator.wakeLock.request("screen")',
  'dialog.checkVisibility()',
  'dialog.requestFullscreen()',
  'dialog.requestClose()',
  'dialog.inert = true',
  'canvas.roundRect(0, 0, 1, 1)',
  '<p inert />',
  '<p popover="auto" />',
];
const OLD_ENOUGH = ['list.at(-1)', 'structuredClone(list)', 'dialog.showModal()', '<p hidden />'];

test('the linter refuses what the oldest browsers lack, and only that', () => {
  const uses = [...TOO_NEW, ...OLD_ENOUGH];
  const code = `${uses.join(';\n')};
    declare const list: number[], dialog: HTMLDialogElement, canvas: CanvasRenderingContext2D;`;
  const filename = `${process.cwd()}/seeded.tsx`;
  const options = { target: ts.ScriptTarget.ESNext, jsx: ts.JsxEmit.Preserve, types: [] };
  const host = ts.createCompilerHost(options, true);
  host.readFile = (name) => (name.endsWith('seeded.tsx') ? code : ts.sys.readFile(name));
  const parserOptions = { programs: [ts.createProgram([filename], options, host)] };

  const faults = new Linter().verify(
    code,
    { ...SOURCE, files: ['*.tsx'], languageOptions: { parser: tseslint.parser, parserOptions } },
    filename,
  );
  expect([...new Set(faults.map(({ line }) => uses[line - 1]))]).toEqual(TOO_NEW);
});
