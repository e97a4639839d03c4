import ts from 'typescript';
import { lackedBy, tables } from './support.js';

/**
 * MDN's entry for a property or global that TypeScript's own libraries declare.
 * @param {ts.Symbol | undefined} symbol
 * @param {string[]} owners the type that it was read from, whose mixins MDN does not list
 * @returns {import('./support.js').Feature | undefined}
 */
function featureOf(symbol, owners) {
  const declared = symbol?.declarations?.[0];
  if (!symbol || !declared || !/typescript\/lib\/lib\./.test(declared.getSourceFile().fileName)) {
    return undefined;
  }
  const { api, javascript } = tables();
  const all = [api, javascript.builtins, javascript.builtins?.Intl];
  const home = /** @type {ts.NamedDeclaration} */ (declared.parent).name?.getText();
  const names = [
    home?.replace(/^Readonly|Constructor$/g, '').replace('IteratorObject', 'Iterator'),
    ...owners,
  ];
  const members = names.flatMap((name = '') => all.map((table) => table?.[name]));
  const places = home || ts.isTypeLiteralNode(declared.parent) ? members : [...all, api.Window];
  return places.map((each) => each?.[symbol.name] ?? each?.[`${symbol.name}_static`]).find(Boolean);
}

/**
 * Refuses a built-in or a browser API that a browser of the floor lacks. Reading it with `?.`
 * counts as providing for that.
 * @type {import('eslint').Rule.RuleModule}
 */
export const withinFloor = {
  meta: { type: 'problem', messages: { lacked: '“{{ name }}” is missing from {{ browsers }}.' } },
  create(context) {
    const { program, esTreeNodeToTSNodeMap } = context.sourceCode.parserServices;
    /** @type {ts.TypeChecker} */
    const checker = program.getTypeChecker();

    /** @type {(node: any, name: string, feature: Parameters<typeof lackedBy>[0]) => void} */
    const check = (node, name, feature) => {
      const browsers = lackedBy(feature);
      const guarded = node.parent.optional && (node.parent.object ?? node.parent.callee) === node;
      if (browsers && !guarded)
        context.report({ node, messageId: 'lacked', data: { name, browsers } });
    };
    /** @type {(node: unknown) => ts.Symbol | undefined} */
    const symbolAt = (node) => checker.getSymbolAtLocation(esTreeNodeToTSNodeMap.get(node));

    return {
      MemberExpression(node) {
        if (node.computed || node.property.type !== 'Identifier') return;
        const owner = checker.getTypeAtLocation(esTreeNodeToTSNodeMap.get(node.object));
        const owners = [
          owner.getNonNullableType().symbol?.name ?? '',
          context.sourceCode.getText(node.object),
        ];
        if (/Element$/.test(owners[0] ?? '')) owners.push('HTMLElement', 'Element');
        check(node, node.property.name, featureOf(symbolAt(node.property), owners));
      },
      /** @param {any} node */
      ':matches(CallExpression, NewExpression) > Identifier.callee, MemberExpression > Identifier.object'(
        node,
      ) {
        check(node, node.name, featureOf(symbolAt(node), []));
      },
      /** @param {any} node */
      'JSXOpeningElement[name.name=/^[a-z]/] > JSXAttribute'(node) {
        // These only advise an on-screen keyboard.
        if (/^auto(capitalize|correct)$/.test(node.name.name)) return;
        check(node, node.name.name, tables().html.global_attributes?.[node.name.name]);
      },
    };
  },
};
