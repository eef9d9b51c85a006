import {
  parse,
  type AnyNode,
  type Function as FunctionNode,
  type Options,
  type Pattern,
  type Program,
} from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import { transform } from 'sucrase';
import { withoutComments } from '../../program.ts';
import type { FunctionInfo } from '../recorder.ts';

export const IMPORT_META = '$$meta';
/** TypeScript that is more than types, which taking the types out would silently drop. */
const UNSUPPORTED = /^[ \t]*(?:export +)?(?:namespace|module) +[\w.]+\s*\{|^[ \t]*@\w+/m;
const METHOD = /^\s*(?:(?:public|private|static|async) +)*(?!if|for|while|switch)\w+\(.*\{\s*$/m;

const OPTIONS: Options = {
  ecmaVersion: 'latest',
  locations: true,
  preserveParens: true,
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
};

export interface Script {
  code: string;
  tree: Program;
}

/** Types, imports and exports are taken out if they must be. Line numbers are kept. */
export function parseScript(source: string): Script {
  const text = source
    .replace(/^#!/, '//')
    .replace(/\bimport\.meta\b/g, IMPORT_META)
    .replace(/\bconst require(?= = createRequire)/, 'const $$$$require');
  const stripped = (text: string): string =>
    transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  // The last is for methods that were pasted without their class.
  const readings = [text, text, ...(METHOD.test(text) ? [`class Solution {${text}\n}`] : [])];
  const errors = [];
  for (const [order, reading] of readings.entries()) {
    try {
      const code = order === 0 ? reading : stripped(reading);
      return { code, tree: parse(code, OPTIONS) };
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[1];
}

/** The line of a TypeScript feature that cannot be run here, if there is one. */
export function unsupportedLine(source: string): number | null {
  const at = UNSUPPORTED.exec(withoutComments(source, 'typescript'))?.index;
  return at === undefined ? null : source.slice(0, at).split('\n').length;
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
