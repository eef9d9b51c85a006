// Rewrites a program so that it tells `tree.ts` of its calls, and of what may change a variable.
import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { LINES_PER_FILE } from '../../program.ts';
import { CALL, type Addition } from './instrument.ts';
import { Reach } from './reach.ts';
import { isFunction, nameOf, namesIn, targetOf } from './syntax.ts';

export const TREE = '$$tree';
const VISIT = '$$visit';

/** A named function. */
export interface Site {
  key: string;
  name: string;
  line: number;
  parameters: string[];
  /** The variables around it that it can reach, and `this`. */
  outer: string[];
  /** It is only counted while the function is not in the tree. */
  openCalls: number;
}

/** Each named function is added to `sites`. */
export function treeHooks(tree: Program, file: number, sites: Site[], changers: string): Addition {
  const reach = new Reach(tree);
  const changer = new RegExp(`^(${changers})$`);
  const lineOf = ({ loc }: AnyNode): number => file * LINES_PER_FILE + loc!.start.line;

  /** No variable that we follow changes when a call sets one of its own. */
  function mayChange(node: AnyNode, owner: FunctionNode): boolean {
    if (node.type === 'UnaryExpression') return node.operator === 'delete';
    if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression')
      return node.callee.property.type === 'Identifier' && changer.test(node.callee.property.name);
    const target = targetOf(node);
    return target !== null && !(target.type === 'Identifier' && reach.isLocal(target.name, owner));
  }

  return {
    around(ancestors, wrap) {
      const node = ancestors.at(-1)!;
      const ownerAt = ancestors.findLastIndex(isFunction);
      const owner = ancestors[ownerAt] as (AnyNode & FunctionNode) | undefined;
      if (!owner || owner === node || node.start < owner.body.start) return;
      const place = `${CALL}, ${lineOf(node)}`;
      const isInChain = ancestors.slice(ownerAt).some(({ type }) => type === 'ChainExpression');
      if (mayChange(node, owner) && !isInChain) wrap(node, ` ${TREE}.changed(`, `, ${place})`);
      if (node.type === 'YieldExpression' && node.argument && !node.delegate)
        wrap(node.argument, ` ${TREE}.yields((`, `), ${place})`);
      if (node.type === 'ReturnStatement' && nameOf(owner, ancestors[ownerAt - 1]))
        wrap(node, `{${VISIT}.line = ${lineOf(node)};`, '}');
    },

    within(ancestors) {
      const node = ancestors.at(-1) as AnyNode & FunctionNode;
      const name = nameOf(node, ancestors.at(-2));
      if (!name) return null;
      const line = lineOf(node);
      const parameters = node.params.flatMap(namesIn);
      const outer = reach.of(node, ancestors.slice(0, -1).filter(isFunction));
      const site = { key: `${line} ${name}`, name, line, parameters, outer, openCalls: 0 };
      const index = sites.push(site) - 1;
      const getters = outer.map((name) => `() => ${name}`);
      return {
        first: `const ${VISIT} = ${TREE}.enter(${CALL}, ${index}, () => [${parameters}], [${getters}]);`,
        last: `${TREE}.leave(${CALL}, ${VISIT});`,
      };
    },
  };
}
