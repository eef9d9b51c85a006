// Rewrites a program so that it tells a watcher of its writes and calls. Line numbers are kept.
import type { AnyNode, Function as FunctionNode } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { LINES_PER_FILE } from '../../program.ts';
import type { Script } from './parse.ts';
import {
  isFunction,
  mentionsOf,
  nameOf,
  namesIn,
  sharedNames,
  targetOf,
  variablesAt,
} from './syntax.ts';

export const WATCHER = '$$watcher';
/** In a watched function, its own call. Outside of one, `null`. */
export const CALL = '$$call';

/** The functions whose calls are reported, with their names. */
export type Watched = Map<FunctionNode, string>;
export type Wrap = (node: AnyNode, before: string, after: string) => void;

/** Further rewriting. The node that it is offered is the last of `ancestors`. */
export interface Addition {
  /** It is offered every node. */
  around(ancestors: AnyNode[], wrap: Wrap): void;
  /** It is offered each function, and may give statements to run at its start and at its end. */
  within?(ancestors: AnyNode[]): { first: string; last: string } | null;
}

export interface Rewriting {
  /** With none, it only gets the ticks by which it is stopped in time. */
  watched: Watched | null;
  watchesGrids: boolean;
  /** Whether each call of an unwatched program is a tick too. */
  countsCalls: boolean;
  additions: Addition[];
}

export function instrument(
  { code, tree }: Script,
  file: number,
  { watched, watchesGrids, countsCalls, additions }: Rewriting,
): string {
  const text = new MagicString(code);
  // Inner nodes come first, so each wrapping goes outside those made so far.
  const wrap: Wrap = ({ start, end }, before, after) => {
    text.prependRight(start, before).appendLeft(end, after);
  };
  let sites = file * LINES_PER_FILE;

  fullAncestor(tree, (node, _, path) => {
    if (/^(While|DoWhile|For|ForOf)Statement$/.test(node.type) && 'body' in node) {
      const lines = [node.loc!.start, node.loc!.end].map(
        ({ line }) => file * LINES_PER_FILE + line,
      );
      wrap(node.body as AnyNode, `{${WATCHER}.round(${lines});`, '}');
    }
    if (node.type === 'ThrowStatement') wrap(node.argument, ` ${WATCHER}.throws((`, '))');
    if (countsCalls && isFunction(node)) {
      const [before, after] = node.expression ? ['(', ')'] : ['{', '}'];
      wrap(node.body, `${before}${WATCHER}.tick()${node.expression ? ',' : ';'}`, after);
    }
    const ancestors = path as AnyNode[];
    const owner = ancestors.findLast(isFunction);
    if (!watched || (owner && !watched.has(owner))) return;

    const place = (names: string[]): string =>
      `${CALL}, ${file * LINES_PER_FILE + node.loc!.start.line}, () => ({${names}})`;
    const written = watchesGrids && containerOf(node);
    if (written) {
      const container = gridOfRow(written, node, ancestors) ?? written;
      const grid = code.slice(container.start, container.end).replace(/\s*\n\s*/g, ' ');
      const before = ` ${WATCHER}.after(${WATCHER}.before(${sites++}, ${grid}, () => [${variablesAt(ancestors)}]), `;
      wrap(node, before, `, ${place(variablesAt(ancestors))})`);
    } else if (isWholeCall(node, ancestors)) {
      const shared = owner ? sharedNames(owner) : variablesAt(ancestors);
      const own = variablesAt(ancestors).filter((name) => !shared.includes(name));
      wrap(node, ` ${WATCHER}.second(${WATCHER}.calls.at(${place(own)}), `, ')');
    } else if (node.type === 'ReturnStatement' && node.argument && owner) {
      wrap(node.argument, ` ${CALL}.returned = (`, ')');
    } else if (node === owner) {
      if (owner.expression) wrap(owner.body, `{return ${CALL}.returned = (`, ')}');
      const name = JSON.stringify(watched.get(owner));
      const added = additions.flatMap(({ within }) => within?.(ancestors) ?? []);
      const first = added.map(({ first }) => first).join('');
      const last = added.map(({ last }) => last).join('');
      wrap(
        owner.body,
        `{const ${CALL} = ${WATCHER}.enter(${name}, ${owner.generator}); ${first} try `,
        ` catch (error) {${CALL}.hasThrown = true; throw error} finally {${last} ${WATCHER}.calls.leave(${CALL})}}`,
      );
    }
    for (const { around } of additions) around(ancestors, wrap);
  });

  // At the top, so that the functions can be found even if the script stops half-way.
  const first = tree.body.find((node) => !('directive' in node));
  const finder = `;${WATCHER}.finders[${file}] = function (board) { return eval(arguments[1]); };`;
  return text.appendLeft(first?.start ?? 0, finder).toString();
}

/** A call that can be wrapped with no change of meaning. A chain with `?.` is wrapped as one. */
function isWholeCall(node: AnyNode, ancestors: AnyNode[]): boolean {
  if (node.type === 'ChainExpression') return node.expression.type === 'CallExpression';
  const own = ancestors.slice(ancestors.findLastIndex(isFunction) + 1);
  return (
    /^(Call|New)Expression$/.test(node.type) && !own.some(({ type }) => type === 'ChainExpression')
  );
}

/** `grid`, for a write to `grid[r][c]` or `grid[i]`. It is evaluated again, so it must make no call. */
function containerOf(node: AnyNode): AnyNode | undefined {
  const target = targetOf(node);
  if (target?.type !== 'MemberExpression' || !target.computed) return undefined;
  const inner = target.object;
  const container = inner.type === 'MemberExpression' && inner.computed ? inner.object : inner;
  return isPlain(container) ? container : undefined;
}

/** `grid`, for `row[c] = digit` after `const row = grid[r]`. */
function gridOfRow(row: AnyNode, write: AnyNode, ancestors: AnyNode[]): AnyNode | undefined {
  const statements = ancestors.flatMap((scope): AnyNode[] =>
    scope.type === 'BlockStatement' ? scope.body : [],
  );
  const declared = statements.flatMap((part) =>
    part.type === 'VariableDeclaration' && part.end <= write.start ? part.declarations : [],
  );
  const init = declared.findLast(
    ({ id }) => row.type === 'Identifier' && namesIn(id)[0] === row.name,
  )?.init;
  const isOneDeep =
    'left' in write && write.left.type === 'MemberExpression' && write.left.object === row;
  return isOneDeep && init?.type === 'MemberExpression' && init.computed && isPlain(init.object)
    ? init.object
    : undefined;
}

function isPlain(expression: AnyNode): boolean {
  return !contains(
    expression,
    ({ type }) => !/^(Identifier|Literal|(Member|This|Binary|Parenthesized)Expression)$/.test(type),
  );
}

function contains(root: AnyNode, test: (node: AnyNode) => unknown): boolean {
  let isFound = false;
  full(root, (node) => (isFound ||= Boolean(test(node))));
  return isFound;
}

export function functionsIn(trees: AnyNode[]): Map<AnyNode & FunctionNode, string> {
  const names = new Map<AnyNode & FunctionNode, string>();
  for (const tree of trees)
    fullAncestor(tree, (node, _, ancestors) => {
      if (isFunction(node))
        names.set(node, nameOf(node, ancestors.at(-2) as AnyNode) ?? 'callback');
    });
  return names;
}

/** The functions that write into an array, or call one that does. No other call is worth a look. */
export function writersIn(trees: AnyNode[]): Watched {
  const names = functionsIn(trees);
  const watched: Watched = new Map([...names].filter(([node]) => contains(node, containerOf)));
  // A map's loop also visits what is added to it meanwhile.
  for (const writer of watched.values())
    for (const [node, name] of names)
      if (mentionsOf(node).includes(writer)) watched.set(node, name);
  return watched;
}
