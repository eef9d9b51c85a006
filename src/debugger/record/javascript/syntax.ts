import {
  parse,
  type AnyNode,
  type Function as FunctionNode,
  type Pattern,
  type Program,
} from 'acorn';
import { full } from 'acorn-walk';
import { transform } from 'sucrase';
import type { FunctionInfo } from '../recorder.ts';

export interface Script {
  code: string;
  tree: Program;
}

/** Types, imports and exports are taken out if they must be. Line numbers are kept. */
export function parseScript(source: string): Script {
  const read = (code: string): Script => ({
    code,
    tree: parse(code, { ecmaVersion: 'latest', locations: true, allowReturnOutsideFunction: true }),
  });
  const text = source.replace(/^#!/, '//');
  try {
    return read(text);
  } catch {
    return read(
      transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code,
    );
  }
}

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
export function functionsOf({ body }: Program): FunctionInfo[] {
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
    return [[owner + name, needed.length, mentionsOf(node)]];
  };
  return body.flatMap((node) => {
    if (node.type === 'VariableDeclaration')
      return node.declarations.flatMap((part) => infoOf(part.init, part));
    if (node.type !== 'ClassDeclaration') return infoOf(node);
    return node.body.body.flatMap((part) =>
      'value' in part ? infoOf(part.value, part, `${node.id.name}.`) : [],
    );
  });
}

export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => ('value' in part ? namesIn(part.value) : []));
    default:
      return [];
  }
}

/** The variables of its own function that a node can safely read. It is the last of `ancestors`. */
export function variablesAt(ancestors: AnyNode[]): string[] {
  const { start } = ancestors[ancestors.length - 1];
  const names = new Set<string>();
  for (const scope of ancestors.slice(Math.max(0, ancestors.findLastIndex(isFunction)))) {
    if (isFunction(scope)) for (const name of scope.params.flatMap(namesIn)) names.add(name);
    const parts = Object.values(scope).flat() as (AnyNode | null)[];
    for (const part of parts) {
      if (part?.type !== 'VariableDeclaration') continue;
      // A name that is declared further down cannot be read yet, and hides any outer one.
      for (const name of part.declarations.flatMap(({ id }) => namesIn(id)))
        if (part.end <= start) names.add(name);
        else names.delete(name);
    }
  }
  return [...names];
}
