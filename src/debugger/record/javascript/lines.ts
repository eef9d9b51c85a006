// Rewrites a program further, so that it tells a tracer of its lines and of what it reads.
import type { AnyNode, Program } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import { LINES_PER_FILE } from '../../program.ts';
import type { StatementInfo, StatementKind } from '../recorder.ts';
import { CALL, type Addition } from './instrument.ts';
import { isFunction, nameOf, namesIn, targetOf, variablesAt } from './syntax.ts';

export const TRACER = '$$tracer';

const KINDS: Partial<Record<AnyNode['type'], StatementKind>> = {
  ForStatement: 'loop',
  ForOfStatement: 'loop',
  ForInStatement: 'loop',
  WhileStatement: 'loop',
  DoWhileStatement: 'loop',
  IfStatement: 'test',
  SwitchStatement: 'test',
  ReturnStatement: 'return',
  BreakStatement: 'break',
  ContinueStatement: 'continue',
  ExpressionStatement: 'plain',
  ThrowStatement: 'plain',
  VariableDeclaration: 'plain',
};
const HEADS = ['init', 'left', 'right', 'test', 'update', 'discriminant'];
/** The methods that go through a whole array. */
const SEARCHES = /^(includes|indexOf|some|every|filter|forEach)$/;

export function outlineOf(tree: Program, file: number): StatementInfo[] {
  const outline: StatementInfo[] = [];
  fullAncestor(tree, (node, _, path) => {
    const parent = path.at(-2) as AnyNode;
    const lines = [node.loc!.start, node.loc!.end].map(({ line }) => file * LINES_PER_FILE + line);
    const add = (kind: StatementKind, sets: string[], uses: string[]): number =>
      outline.push([kind, lines[0], lines[1], sets, uses]);
    const kind = KINDS[node.type];
    if (isFunction(node)) {
      // A short callback is part of its statement.
      if (!node.expression)
        add('function', node.params.flatMap(namesIn), [nameOf(node, parent) ?? '']);
    } else if (kind && !isInHead(node, parent)) {
      const hasBody = kind === 'loop' || kind === 'test';
      const parts = hasBody ? HEADS.flatMap((head) => Reflect.get(node, head) ?? []) : [node];
      const outside = parts.flatMap(outsideFunctions);
      const declared = outside.flatMap(namesDeclaredBy);
      const counter =
        node.type === 'ForOfStatement' && node.left.type === 'Identifier' ? [node.left.name] : [];
      const uses = outside.flatMap(namesUsedBy).filter((name) => !declared.includes(name));
      add(kind, [...counter, ...outside.flatMap(namesSetBy)], uses);
    }
  });
  return outline;
}

export function lineHooks(tree: Program, file: number): Addition {
  const declared = new Set(
    everyPartOf(tree).flatMap((node) =>
      isFunction(node) ? node.params.flatMap(namesIn) : namesDeclaredBy(node),
    ),
  );

  /** Each value is got on its own, since a name may be out of scope. */
  function hook(statement: AnyNode, ancestors: AnyNode[]): string {
    const owner = ancestors.findLast(isFunction);
    const parts = owner ? everyPartOf(owner) : [];
    const own = parts.flatMap(namesDeclaredBy);
    const outer = parts
      .flatMap(namesUsedBy)
      .filter((name) => declared.has(name) && !own.includes(name));
    const getters = [...new Set([...variablesAt(ancestors), ...outer, 'this'])].map(
      (name) => `"${name}": () => ${name}`,
    );
    const line = file * LINES_PER_FILE + statement.loc!.start.line;
    return `${TRACER}.isOn && ${TRACER}.line(${CALL}, ${line}, {${getters}})`;
  }

  const around: Addition['around'] = (ancestors, wrap) => {
    const node = ancestors.at(-1)!;
    const parent = ancestors.at(-2);
    if (!parent) return;
    const isInChain = ancestors.some(({ type }) => type === 'ChainExpression');
    if (isRead(node, parent) && !isInChain) {
      wrap(node.object, ` ${TRACER}.from(`, ')');
      wrap(node.property, `${TRACER}.at((`, '))');
    }
    if (isGoneThrough(node, parent) && !isInChain) wrap(node, ` ${TRACER}.whole(`, ')');

    const isLoopTest = KINDS[parent.type] === 'loop' && 'test' in parent && parent.test === node;
    if (isLoopTest) wrap(node, `(${hook(parent, ancestors)}, `, ')');
    const comesRound = KINDS[parent.type] === 'loop' && !Reflect.get(parent, 'test');
    const isStep = KINDS[node.type] && !(KINDS[node.type] === 'loop' && Reflect.get(node, 'test'));
    if (
      isStep &&
      !isInHead(node, parent) &&
      !('directive' in node) &&
      parent.type !== 'LabeledStatement' &&
      parent.type !== 'ExportNamedDeclaration'
    ) {
      const isListed = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(parent.type);
      wrap(node, `${isListed ? ';' : '{'}${hook(node, ancestors)};`, isListed ? '' : '}');
    }
    if (comesRound && Reflect.get(parent, 'body') === node)
      wrap(node, `{${hook(parent, ancestors)};`, '}');
  };
  return { around };
}

/** Such as the `let i = 0` of a loop. */
function isInHead(node: AnyNode, parent: AnyNode): boolean {
  return HEADS.some((head) => Reflect.get(parent, head) === node);
}

function isRead(node: AnyNode, parent: AnyNode): node is AnyNode & { type: 'MemberExpression' } {
  const isWritten = targetOf(parent) === node || /Pattern$/.test(parent.type);
  return (
    node.type === 'MemberExpression' && node.computed && node.object.type !== 'Super' && !isWritten
  );
}

function isGoneThrough(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === 'ForOfStatement') return parent.right === node;
  if (parent.type === 'NewExpression')
    return (
      parent.arguments[0] === node &&
      node.type !== 'SpreadElement' &&
      namesUsedBy(parent.callee)[0] === 'Set'
    );
  return (
    parent.type === 'MemberExpression' &&
    parent.object === node &&
    node.type !== 'Super' &&
    SEARCHES.test(namesUsedBy(parent)[0] ?? '')
  );
}

function everyPartOf(root: AnyNode): AnyNode[] {
  const parts: AnyNode[] = [];
  full(root, (part) => {
    parts.push(part);
  });
  return parts;
}

/** Its parts, without the bodies of the functions that it defines. */
function outsideFunctions(root: AnyNode): AnyNode[] {
  const parts = everyPartOf(root);
  const bodies = parts.filter(isFunction).filter(({ expression }) => !expression);
  return parts.filter(
    (part) => !bodies.some(({ start, end }) => part.start >= start && part.end <= end),
  );
}

function namesDeclaredBy(node: AnyNode): string[] {
  return node.type === 'VariableDeclarator' ? namesIn(node.id) : [];
}

function namesSetBy(node: AnyNode): string[] {
  const target = node.type === 'VariableDeclarator' ? node.id : targetOf(node);
  if (!target) return [];
  return target.type === 'MemberExpression'
    ? namesUsedBy(target)
    : namesIn(target as Parameters<typeof namesIn>[0]);
}

function namesUsedBy(node: AnyNode): string[] {
  const name = node.type === 'MemberExpression' && !node.computed ? node.property : node;
  return name.type === 'Identifier' ? [name.name] : [];
}
