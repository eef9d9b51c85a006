// Edits that put one name for another.
import type { Source } from '../source.ts';
import { around, callOf, type Node } from '../syntax.ts';

const MOST_NAMES = 8;

export function otherVariable(node: Node, source: Source): string[] {
  if (!isVariable(node, source)) return [];
  const role = source.roleOf(node.text);
  // A name that has no definition is a slip of the pen, and its use says little of its role.
  const roles = source.isDefined(node.text) ? [role] : (['value', 'container'] as const);
  const names = roles.flatMap((each) => source.namesAt(node, each).slice(0, MOST_NAMES));
  return names.filter((name) => !isBeside(node, name));
}

/** What we take a name's role to be is only a guess. */
export function variableOfOtherRole(node: Node, source: Source): string[] {
  if (!isVariable(node, source) || node.parent!.kind !== 'arguments') return [];
  const role = source.roleOf(node.text) === 'value' ? 'container' : 'value';
  return source
    .namesAt(node, role)
    .filter((name) => !isBeside(node, name))
    .slice(0, MOST_NAMES / 2);
}

/** An index is taken for the entry at it, or an entry for its index. */
export function entryForIndex(node: Node, source: Source): string[] {
  const isIndex = node.parent?.kind === 'index' || node.parent?.kind === 'member';
  if (node.kind === 'index')
    return isIndex || isTarget(node) ? [] : node.parts.map(({ text }) => text);
  const isValue = isVariable(node, source) && source.roleOf(node.text) === 'value';
  if (!isValue || isIndex || isTarget(node)) return [];
  const isIndexed = (list: string): boolean =>
    source.text.includes(`${list}[`) ||
    new RegExp(String.raw`len\(${list}\)|${list}\.length`).test(source.text);
  return source
    .namesAt(node, 'container')
    .filter(isIndexed)
    .slice(0, 3)
    .map((list) => `${list}[${node.text}]`);
}

/** A method is named, and never called. */
export function called({ kind, text, parent }: Node): string[] {
  return kind === 'member' && parent!.type === 'ExpressionStatement' ? [`${text}()`] : [];
}

export function otherFunction(node: Node, source: Source): string[] {
  const call = around(node)
    .slice(0, 2)
    .map(callOf)
    .find((call) => call?.name === node);
  const isMember = node.kind === 'property';
  if (!call && !isMember) return [];
  const lookalikes = source.dialect.lookalikes
    .map((group) => group.split(' '))
    .find((group) => group.includes(node.text));
  if (lookalikes || !call || call.receiver) return lookalikes ?? [];
  const prefix = /^(self|this)\./.exec(node.text)?.[0] ?? '';
  return source.functions
    .filter(({ parameters }) => parameters.length === call.args.length)
    .map(({ name }) => prefix + name);
}

/** Such as where a loop starts, or where it ends. */
export function variableForConstant(node: Node, source: Source): string[] {
  const isOperand = node.parent?.kind === 'binary' && !/[<>=]/.test(node.parent.text);
  const isAssigned = node.kind === 'truth' && node.parent!.kind === 'assignment';
  if ((node.kind !== 'number' && !isAssigned) || isOperand) return [];
  return source.namesAt(node, 'value').slice(0, MOST_NAMES);
}

export function numberForVariable(node: Node, source: Source): string[] {
  const isValue = isVariable(node, source) && source.roleOf(node.text) === 'value';
  if (node.kind === 'binary' && node.parent!.kind === 'index') return ['0'];
  const isWhole = node.parent?.kind !== 'binary' && node.parent?.kind !== 'index';
  return isValue && isWhole && !isTarget(node) ? ['0', '1'] : [];
}

/** Whether it stands for a variable's value, or is assigned to. */
export function isVariable(node: Node, source: Source): boolean {
  if (node.kind !== 'name' || /^(self|Math|Arrays|Object|Array|__name__)$/.test(node.text))
    return false;
  const isCalled = callOf(node.parent!)?.name === node;
  const isDeclared = ['parameters', 'class'].includes(node.parent!.kind);
  return !isCalled && !isDeclared && source.roleOf(node.text) !== 'function';
}

export function isTarget(node: Node): boolean {
  const { kind, parts, text, from } = node.parent!;
  const after = text.slice(node.to - from);
  if (kind === 'assignment') return node !== parts.at(-1) && after.includes('=');
  return kind === 'step' || /^[\s\w,]* (in|of) /.test(kind === 'binary' ? '' : after);
}

/** `path + path`, or `found.extend(found)`, doubles at each turn and soon fills the memory. */
function isBeside(node: Node, name: string): boolean {
  const { kind, parts, parent } = node.parent!;
  const others = kind === 'arguments' ? [callOf(parent!)?.receiver] : parts;
  return kind !== 'index' && others.some((other) => other?.text === name);
}
