import type { AnyNode, Function as FunctionNode, Pattern, Program } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import type { FunctionInfo } from '../recorder.ts';

export function isFunction(node: AnyNode | null | undefined): node is AnyNode & FunctionNode {
  return /^(Arrow)?Function(Declaration|Expression)$/.test(node?.type ?? '');
}

/** A function's own name, or that of the variable, method or property that holds it. */
export function nameOf(node: FunctionNode, parent?: AnyNode): string | undefined {
  const holder =
    parent &&
    ('key' in parent
      ? parent.key
      : parent.type === 'VariableDeclarator'
        ? parent.id
        : 'left' in parent
          ? parent.left
          : null);
  const name = holder?.type === 'MemberExpression' ? holder.property : (holder ?? node.id);
  return name && 'name' in name ? name.name : undefined;
}

export function mentionsOf({ body }: FunctionNode): string[] {
  const names = new Set<string>();
  full(body, (node) => {
    const name = node.type === 'MemberExpression' && !node.computed ? node.property : node;
    if ('name' in name) names.add(name.name);
  });
  return [...names];
}

/** The functions and methods that could be called from outside. */
export function functionsOf({ body }: Program, file: number): FunctionInfo[] {
  const infoOf = (
    node: AnyNode | null | undefined,
    parent?: AnyNode,
    owner: string = '',
  ): FunctionInfo[] => {
    const name = isFunction(node) && nameOf(node, parent);
    if (!isFunction(node) || !name) return [];
    const needed = node.params.filter(
      ({ type }) => type !== 'AssignmentPattern' && type !== 'RestElement',
    );
    return [[owner + name, file, needed.map((part) => namesIn(part).join()), mentionsOf(node)]];
  };
  return body.map(withoutExport).flatMap((node) => {
    if (node.type === 'VariableDeclaration')
      return node.declarations.flatMap((part) => infoOf(part.init, part));
    if (node.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression') {
      const owner = exporterOf(node.expression.left);
      return owner ? infoOf(node.expression.right, node.expression, `${owner}.`) : [];
    }
    if (node.type !== 'ClassDeclaration' || !node.id) return infoOf(node);
    const owner = `${node.id.name}.`;
    return node.body.body.flatMap((part) =>
      'value' in part ? infoOf(part.value, part, owner) : [],
    );
  });
}

/** `module` for `module.exports`, and `exports` for `exports.solve` or `module.exports.solve`. */
function exporterOf(target: AnyNode): string | undefined {
  if (target.type !== 'MemberExpression') return undefined;
  const holder = target.object.type === 'MemberExpression' ? target.object.property : target.object;
  const name = holder.type === 'Identifier' ? holder.name : '';
  return name === 'module' || name === 'exports' ? name : undefined;
}

function withoutExport(statement: AnyNode): AnyNode {
  return ('declaration' in statement && statement.declaration) || statement;
}

export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => ('value' in part ? namesIn(part.value) : []));
    default:
      return [];
  }
}

/** The names that functions inside this one assign to, and so may change while it waits. */
export function sharedNames(root: AnyNode): string[] {
  const names: string[] = [];
  fullAncestor(root, (node, _, ancestors) => {
    const target = targetOf(node);
    if (target?.type === 'Identifier' && (ancestors as AnyNode[]).slice(1).some(isFunction))
      names.push(target.name);
  });
  return names;
}

export function targetOf(node: AnyNode): AnyNode | null {
  if (node.type === 'AssignmentExpression') return node.left;
  return node.type === 'UpdateExpression' ? node.argument : null;
}

/** The variables of its own function that a node can safely read. It is the last of `ancestors`. */
export function variablesAt(ancestors: AnyNode[]): string[] {
  const { start } = ancestors[ancestors.length - 1];
  const names = new Set<string>();
  const isInHead = (scope: AnyNode): boolean =>
    /^For(Of|In)/.test(scope.type) && 'right' in scope && start < scope.right.end;
  for (const scope of ancestors.slice(Math.max(0, ancestors.findLastIndex(isFunction)))) {
    if (isFunction(scope)) for (const name of scope.params.flatMap(namesIn)) names.add(name);
    const parts = Object.values(scope).flat() as (AnyNode | null)[];
    for (const part of parts) {
      if (part?.type !== 'VariableDeclaration') continue;
      // A name that is declared further down cannot be read yet, and hides any outer one.
      for (const name of part.declarations.flatMap(({ id }) => namesIn(id)))
        if (part.end <= start && !isInHead(scope)) names.add(name);
        else names.delete(name);
    }
  }
  return [...names];
}
