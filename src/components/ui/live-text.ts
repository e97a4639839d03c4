// A browser's translator replaces, merges and reorders the nodes that Preact goes on writing to.
// So when a sentence changes, its own nodes are put back, and the translator takes it afresh.
// The build adds this to every island.
import { options } from 'preact';
// Its hook must be in place before ours, so that layout effects find the page mended.
import 'preact/hooks';

/** A rendered virtual node. The short names are fixed throughout Preact 10. */
interface Drawn {
  readonly type: unknown;
  /** A text node's are its text. */
  readonly props: unknown;
  /** Its parent. */
  readonly __: Drawn | null;
  /** Its children. */
  readonly __k: readonly (Drawn | null)[] | null;
  /** Its node in the page. */
  readonly __e: Node;
}

/** A translator moves words in and out of these, so they are mended with the text around them. */
const PHRASES = /^(a|abbr|b|bdi|code|em|i|kbd|mark|small|span|strong|sub|sup|tspan)$/;
/** Text whose direction we cannot know is someone's own, such as a name. */
const NAMES = 'bdi, [dir=auto]';

/** Each element's nodes and texts, as they were last drawn. */
const contents = new WeakMap<Node, readonly unknown[]>();

const isComponent = ({ type }: Drawn): boolean => typeof type === 'function';
const isPhrase = ({ type }: Drawn): boolean => typeof type === 'string' && PHRASES.test(type);

function childrenOf({ __k: children }: Drawn, found: Drawn[] = []): Drawn[] {
  for (const child of children ?? []) {
    if (child && isComponent(child)) childrenOf(child, found);
    else if (child) found.push(child);
  }
  return found;
}

function adopt(element: HTMLElement): void {
  if (element.matches(NAMES)) element.setAttribute('translate', 'no');
  // Preact may insert before a text that is no longer there. `putBack` then sees to the order.
  const { insertBefore } = element;
  element.insertBefore = <Added extends Node>(node: Added, next: Node | null): Added =>
    insertBefore.call(element, node, next?.parentNode === element ? next : null) as Added;
}

/** Moves only what is out of place, since a node that is moved loses the focus. */
function putBack(drawn: Drawn): void {
  const element = drawn.__e;
  const children = childrenOf(drawn);
  const own = new Set(children.map(({ __e }) => __e));
  for (const node of [...element.childNodes]) if (!own.has(node)) node.remove();

  let next: Node | null = element.firstChild;
  for (const child of children) {
    const node = child.__e;
    if (node === next) next = node.nextSibling;
    else element.insertBefore(node, next);
    if (!child.type && node.nodeValue !== String(child.props)) node.nodeValue = String(child.props);
    if (isPhrase(child) && contents.has(node)) putBack(child);
  }
}

/** Whether this element's own words have changed. Those that have not keep their translation. */
function mend(drawn: Drawn): boolean {
  const content: unknown[] = [];
  let changed = false;
  for (const child of childrenOf(drawn)) {
    content.push(child.__e, child.type ?? child.props);
    if (child.type && mend(child) && isPhrase(child)) changed = true;
  }
  const before = contents.get(drawn.__e);
  // What is in an element that Preact has never filled is not ours.
  if (!before && content.length === 0) return false;
  if (!before) adopt(drawn.__e as HTMLElement);
  changed ||= before?.length !== content.length || content.some((each, at) => each !== before[at]);
  if (changed) {
    contents.set(drawn.__e, content);
    putBack(drawn);
  }
  return changed;
}

const hooks = options as { __c?(root: Drawn, queue: unknown): void };
const commit = hooks.__c;
hooks.__c = (root, queue) => {
  let block = root;
  while (block.__ && (isComponent(block) || isPhrase(block))) block = block.__;
  for (const each of isComponent(block) ? childrenOf(block) : [block]) if (each.type) mend(each);
  commit?.(root, queue);
};
