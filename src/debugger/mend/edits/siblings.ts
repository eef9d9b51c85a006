// Edits that add what was left out, by taking after something that is there.
import { addingAfter, changeOf, endOf, unindented, type Change } from '../edit.ts';
import { filled } from '../dialects.ts';
import type { Source } from '../source.ts';
import {
  callOf,
  functionAround,
  isLogic,
  isStatement,
  operatorOf,
  statementAround,
  textWith,
  within,
  type Node,
} from '../syntax.ts';
import { isTarget, isVariable, otherVariable } from './names.ts';
import { isTest } from './wrappings.ts';

const MOST_INDICES = 5;
const LONGEST_COPIED_LINES = 3;

/** Another expression of the same form from the same function, as `cols[c]` for `rows[r]`. */
export function borrowed(node: Node, source: Source): string[] {
  const isWhole = node.parent?.kind !== 'index' || node.parent.parts[0] !== node;
  if (!['index', 'call', 'member'].includes(node.kind) || !isWhole) return [];
  const form = (each: Node): string =>
    `${each.kind} ${callOf(each)?.name.text ?? each.parts[0]?.kind} ${each.parts.at(-1)?.kind === 'property' && each.parts.at(-1)!.text}`;
  const owner = functionAround(node);
  return source.nodes
    .filter((other) => other.kind === node.kind && functionAround(other) === owner)
    .filter((other) => form(other) === form(node))
    .map(({ text }) => text);
}

/** A sum takes the form of one beside it, as a column's does that of its row. */
export function analogous(node: Node, source: Source): string[] {
  const isWhole = (each: Node): boolean =>
    each.parent !== null && !['binary', 'group'].includes(each.parent.kind) && !isTarget(each);
  const namesIn = (each: Node): Node[] =>
    within(each).filter((part) => isVariable(part, source) && source.roleOf(part.text) === 'value');
  const isSum = (each: Node): boolean =>
    ['binary', 'call'].includes(each.kind) &&
    /^[\w\s.()*/%+-]+$/.test(each.text) &&
    /[-+*/%]/.test(each.text);
  if (
    !isWhole(node) ||
    !(isSum(node) || (node.kind === 'name' && node.parent!.kind === 'assignment'))
  )
    return [];
  const own = [...new Set(namesIn(node).map(({ text }) => text))];
  const line = source.lineOf(node.from);
  return source.nodes
    .filter((other) => other !== node && isSum(other) && isWhole(other))
    .filter((other) => Math.abs(source.lineOf(other.from) - line) <= 1)
    .flatMap((other) => {
      const uses = namesIn(other);
      const names = [...new Set(uses.map(({ text }) => text))];
      if (names.length !== own.length) return [];
      return textWith(
        other,
        ...uses.map((use): [Node, string] => [use, own[names.indexOf(use.text)]]),
      );
    });
}

/** A variable is given the value that its neighbour is given. */
export function neighboursValue(node: Node): string[] {
  const statement = statementAround(node);
  const isValue =
    ['assignment', 'declaration'].includes(node.parent?.kind ?? '') &&
    node === node.parent!.parts.at(-1);
  if (!isValue || node.kind === 'function') return [];
  const { parts } = statement.parent ?? statement;
  const at = parts.indexOf(statement);
  return [parts[at - 1], parts[at + 1]].flatMap(
    (other) => /^[^(\n]+ = (.+?);?$/.exec(other?.text ?? '')?.[1] ?? [],
  );
}

/** A test gains a part that is like one which it has. */
export function siblingTest(node: Node, source: Source): string[] {
  if (!isTest(node) || isLogic(node) || node.kind === 'group') return [];
  if (node.parent && isLogic(node.parent) && node.parent.parts[1] !== node) return [];
  const signs =
    node.parent && isLogic(node.parent) ? [operatorOf(node.parent)] : source.dialect.logic;
  return signs.flatMap((sign) =>
    variationsOf(node, source).map((text) => `${node.text} ${sign} ${text}`),
  );
}

/** A test gains a comparison of two variables, such as a bound. */
export function boundedTest(node: Node, source: Source): string[] {
  if (!isTest(node) || node.kind === 'group' || isLogic(node.parent!)) return [];
  const used = new Set(within(node).map(({ text }) => text));
  const names = source.namesAt(node, 'value').slice(0, MOST_INDICES);
  const [and, or] = source.dialect.logic;
  return names
    .filter((name) => used.has(name))
    .flatMap((name) => [
      ...['0', ...names]
        .filter((other) => other !== name)
        .map((other) => `${name} > ${other} ${and} ${node.text}`),
      `${name} < 0 ${or} ${node.text}`,
      ...names
        .filter((other) => other !== name)
        .map((other) => `${name} >= ${other} ${or} ${node.text}`),
    ]);
}

export function siblingStatement(node: Node, source: Source): Change[] {
  const isShort = node.text.split('\n').length <= LONGEST_COPIED_LINES;
  const isCopied =
    node.kind === 'if' || node.kind === 'assignment' || node.type === 'ExpressionStatement';
  if (!isStatement(node) || !isShort || !isCopied) return [];
  return [...variationsOf(node, source), ...otherCounters(node, source)].map((text) =>
    changeOf(endOf(node), addingAfter(node, unindented(node, source, text), source)),
  );
}

/** After `low += 1`, the same for another variable, either up or down. */
function otherCounters(statement: Node, source: Source): string[] {
  const [, name, change] = /^(\w+)( *[-+]= *1;?|\+\+;?|--;?)$/.exec(statement.text) ?? [];
  const opposite = change?.replace(/[-+]/g, (sign) => (sign === '+' ? '-' : '+'));
  const others = name ? source.namesAt(statement, 'value').filter((other) => other !== name) : [];
  return others.flatMap((other) => [other + change, other + opposite]);
}

/** Calls of the functions that nothing calls. A parameter takes the variable of its name or place. */
export function unusedCalls(like: Node, source: Source): string[] {
  const call = callOf(like)!;
  const prefix = /^(self|this)\./.exec(like.text)?.[0] ?? '';
  const given = call.args.map(({ text }) => text);
  const known = [...source.namesAt(like, 'value'), ...source.namesAt(like, 'container')];
  const isUsed = (name: string): boolean =>
    source.nodes.some((node) => source.functionNamed(callOf(node)?.name.text ?? '')?.name === name);
  return source.functions
    .filter(({ name }) => !isUsed(name))
    .flatMap(({ name, parameters }) => {
      const byName = parameters.map((each, at) => (known.includes(each) ? each : given[at]));
      const lists = [byName, given.slice(0, parameters.length)];
      return lists.map((args) => `${prefix}${name}(${args.join(', ')})`);
    });
}

/** Its text, with one entry or one call changed for another that the function might have meant. */
function variationsOf(node: Node, source: Source): string[] {
  return within(node).flatMap((part) => {
    const isCompared = part.parent?.kind === 'binary' && /[<>]/.test(operatorOf(part.parent));
    const others = [
      ...borrowed(part, source),
      ...reindexed(part, source),
      ...(isCompared ? otherVariable(part, source) : []),
    ];
    const isOwnCall = source.functionNamed(callOf(part)?.name.text ?? '');
    const alike = within(node).filter(({ text, kind }) => text === part.text && kind === part.kind);
    return (isOwnCall ? unusedCalls(part, source) : part.kind === 'call' ? [] : others)
      .filter(
        (text) =>
          !(functionAround(node) && node.parent!.text.includes(textWith(node, [part, text]))),
      )
      .map((text) => textWith(node, ...alike.map((each): [Node, string] => [each, text])));
  });
}

/** `grid[a][b]` with any two variables, and `table[a]` as any other table's entry. */
function reindexed(node: Node, source: Source): string[] {
  const [table, index] = node.parts;
  if (node.kind !== 'index' || !index) return [];
  const names = source.namesAt(node, 'value').slice(0, MOST_INDICES);
  const pairs = (firsts: string[]): [string, string][] =>
    firsts.flatMap((first) => names.map((name): [string, string] => [first, name]));
  if (table.kind === 'index' && table.parts[1])
    return pairs(names).map(([a, b]) => textWith(node, [table.parts[1], a], [index, b]));
  if (!isVariable(table, source)) return [];
  return pairs(source.namesAt(node, 'container').slice(0, MOST_INDICES)).map(([other, name]) =>
    filled('§[¤]', other, name),
  );
}
