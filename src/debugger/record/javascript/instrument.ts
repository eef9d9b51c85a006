// Rewrites a program so that it tells a watcher of its writes and calls. Line numbers are kept.
import type { AnyNode, Function as FunctionNode } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { isFunction, mentionsOf, nameOf, namesIn, variablesAt, type Script } from './syntax.ts';

export const WATCHER = '$$watcher';

export function instrument({ code, tree }: Script): string {
  const text = new MagicString(code);
  const traced = tracedIn(tree);
  let sites = 0;

  // Inner nodes come first, so each wrapping goes outside those made so far.
  const wrap = ({ start, end }: AnyNode, before: string, after: string): void =>
    void text.prependRight(start, before).appendLeft(end, after);

  fullAncestor(tree, (node, _, path) => {
    const ancestors = path as AnyNode[];
    const line = node.loc!.start.line;
    const written = containerOf(node);
    if (written) {
      const container = gridOfRow(written, node, ancestors) ?? written;
      const grid = code.slice(container.start, container.end).replace(/\s*\n\s*/g, ' ');
      const before = `${WATCHER}.after(${WATCHER}.before(${sites++}, ${grid}), `;
      wrap(node, before, `, ${line}, {${variablesAt(ancestors)}})`);
    } else if (/^(While|DoWhile|For)Statement$/.test(node.type) && 'body' in node) {
      wrap(node.body as AnyNode, `{${WATCHER}.tick();`, '}');
    } else if (
      node.type === 'ReturnStatement' &&
      node.argument &&
      traced.has(ancestors.findLast(isFunction)!)
    ) {
      wrap(node.argument, ` ${WATCHER}.returns((`, '))');
    } else if (isFunction(node) && traced.has(node)) {
      const [name, parameters] = [JSON.stringify(traced.get(node)), node.params.flatMap(namesIn)];
      wrap(
        node.body,
        `{${WATCHER}.enter(${name}, ${line}, {${parameters}}); try `,
        ` finally {${WATCHER}.leave()}}`,
      );
    }
  });

  // At the top, so that the functions can be found even if the script stops half-way.
  const first = tree.body.find((node) => !('directive' in node));
  return text.appendLeft(first?.start ?? 0, `;${WATCHER}.find = (name) => eval(name);`).toString();
}

/** `grid`, for a write to `grid[r][c]` or `grid[i]`. It is evaluated again, so it must make no call. */
function containerOf(node: AnyNode): AnyNode | undefined {
  const target =
    node.type === 'AssignmentExpression'
      ? node.left
      : node.type === 'UpdateExpression'
        ? node.argument
        : null;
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
    ({ type }) => !/^(Identifier|Literal|(Member|This|Binary)Expression)$/.test(type),
  );
}

function contains(root: AnyNode, test: (node: AnyNode) => unknown): boolean {
  let isFound = false;
  full(root, (node) => (isFound ||= Boolean(test(node))));
  return isFound;
}

/** The named functions that write into an array, or call one that does. No other call is worth a look. */
function tracedIn(tree: AnyNode): Map<FunctionNode, string> {
  const named = new Map<AnyNode & FunctionNode, string>();
  fullAncestor(tree, (node, _, ancestors) => {
    const name = isFunction(node) && nameOf(node, ancestors.at(-2) as AnyNode);
    if (isFunction(node) && name) named.set(node, name);
  });
  const writers = new Set(
    [...named].filter(([node]) => contains(node, containerOf)).map(([, name]) => name),
  );
  // A set's loop also visits what is added to it meanwhile.
  for (const writer of writers)
    for (const [node, name] of named) if (mentionsOf(node).includes(writer)) writers.add(name);
  // The calls of a function that pauses do not nest as others do.
  const nests = (node: FunctionNode): boolean => !node.async && !node.generator && !node.expression;
  return new Map([...named].filter(([node, name]) => writers.has(name) && nests(node)));
}
