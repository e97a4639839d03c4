import postcss from 'postcss';
import { lackedBy, tables } from './support.js';

/** Refinements that a page does not miss when they are ignored. */
const NICETIES =
  /^(-webkit-|text-wrap|text-size-adjust|forced-color|overscroll-behavior|scrollbar-|break-|orphans|widows|size$|page$)/;

/** MDN dates these values by their rarest use, such as `start` in a block layout. */
const MISDATED = /^(align-|justify-|place-|print-color-adjust)/;

/** MDN files these units under other names. */
const UNITS = {
  container_query_length_units: /^cq(w|h|i|b|min|max)$/,
  viewport_percentage_units_dynamic: /^[dsl]v(w|h|i|b|min|max)$/,
};

/** @typedef {import('./support.js').Feature} Feature */

/** @type {(text: string, pattern: RegExp) => string[]} */
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name = '']) => name);

/** @type {(node: postcss.Node | undefined) => boolean} */
const isGuarded = (node) =>
  !!node && (('name' in node && node.name === 'supports') || isGuarded(node.parent));

/** @type {(declaration: postcss.Declaration) => [string, Feature | undefined][]} */
function featuresOfValue({ prop, value }) {
  const { properties, types } = tables().css;
  const plain = value.replace(/url\(.*?\)|".*?"|'.*?'|--[\w-]+|#\w+/g, '');
  /** @type {(unit: string) => string} */
  const filedAs = (unit) =>
    Object.entries(UNITS).find(([, units]) => units.test(unit))?.[0] ?? unit;
  return /** @type {[string, Feature | undefined][]} */ ([
    ...found(plain, /\d([a-z]+)/g).map((unit) => [unit, types?.length?.[filedAs(unit)]]),
    ...found(plain, /([a-z-]+)\(/g).map((name) => [
      `${name}()`,
      types?.[name] ?? types?.color?.[name],
    ]),
    ...found(plain, /([a-z-]+)/g).map((word) => [`${prop}: ${word}`, properties?.[prop]?.[word]]),
  ]);
}

/**
 * What a stylesheet uses that a browser of the floor lacks. A rule under `@supports` is exempt,
 * and so is a value that follows a fallback.
 * @param {string} css
 * @returns {string[]}
 */
export function stylesAboveFloor(css) {
  const { properties, selectors, 'at-rules': atRules } = tables().css;
  /** @type {Set<string>} */
  const faults = new Set();

  postcss.parse(css).walk((node) => {
    if (isGuarded(node)) return;
    /** @type {(name: string, browsers: string) => void} */
    const note = (name, browsers) => {
      const { selector = '' } = /** @type {postcss.Rule} */ (
        node.type === 'decl' ? node.parent : node
      );
      if (browsers) faults.add(`“${name}” is missing from ${browsers}. ${selector}`.trim());
    };

    if (node.type === 'atrule' && !NICETIES.test(node.name)) {
      note(`@${node.name}`, lackedBy(atRules?.[node.name]));
      for (const name of found(node.params, /\(([a-z-]+)/g).filter(
        (each) => !NICETIES.test(each),
      )) {
        note(name, lackedBy(atRules?.[node.name]?.[name]));
      }
    } else if (node.type === 'rule') {
      for (const name of found(node.selector, /:([a-z][a-z-]*)/g)) {
        note(`:${name}`, lackedBy(selectors?.[name]));
      }
      if (/:nth-[a-z-]+\([^)]* of /.test(node.selector)) {
        note(':nth-child(… of …)', lackedBy(selectors?.['nth-child']?.of_syntax));
      }
    } else if (node.type === 'decl' && !NICETIES.test(node.prop)) {
      const siblings = /** @type {postcss.Declaration[]} */ (node.parent?.nodes);
      /** @type {(prefix: string) => boolean} */
      const hasPrefixed = (prefix) => siblings.some(({ prop }) => prop === prefix + node.prop);
      note(node.prop, lackedBy(properties?.[node.prop], hasPrefixed));
      // A value with a variable in it is accepted unread, so it would hide its fallback.
      const fallsBack =
        !/^--|var\(/.test(node.prop + node.value) &&
        siblings.find(({ prop }) => prop === node.prop) !== node;
      if (fallsBack || MISDATED.test(node.prop)) return;
      for (const [name, feature] of featuresOfValue(node)) note(name, lackedBy(feature));
    }
  });
  return [...faults];
}
