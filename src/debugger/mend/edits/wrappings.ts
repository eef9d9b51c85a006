// Edits that put something around an expression, or take it away.
import { filled } from '../dialects.ts';
import type { Source } from '../source.ts';
import { callOf, isLogic, operatorOf, type Node } from '../syntax.ts';
import { isTarget, isVariable } from './names.ts';

const MOST_FACTORS = 2;
const COUNTS = /^(len|size|length|floor|trunc|abs|int|ord|parseInt|Number)$/;

export function offByOne(node: Node, source: Source): string[] {
  const isWhole = !isArithmetic(node.parent) && node.parent?.kind !== 'group';
  const isFactor = isArithmetic(node.parent) && !/[-+]/.test(operatorOf(node.parent!));
  if (node.kind === 'number' || !isNumeric(node, source)) return [];
  if (isFactor && node.kind === 'name') return [`(${node.text} - 1)`, `(${node.text} + 1)`];
  return isWhole ? [`${node.text} + 1`, `${node.text} - 1`] : [];
}

/** A quotient is multiplied back, as for the corner of a box. */
export function scaledQuotient(node: Node, source: Source): string[] {
  return isQuotient(node) ? scaled(node, source).slice(0, MOST_FACTORS) : [];
}

export function scaled(node: Node, source: Source): string[] {
  const isTerm = !isArithmetic(node.parent) || /[-+]/.test(operatorOf(node.parent!));
  const isCompared = node.parent?.kind === 'binary' && !isArithmetic(node.parent);
  if (node.kind === 'number' || !isNumeric(node, source) || !isTerm || isCompared) return [];
  const text = /[-+]/.test(operatorOf(node)) ? `(${node.text})` : node.text;
  const own = /\/ *(\w+)\)*$/.exec(text)?.[1];
  const factors = own
    ? [own]
    : source.numbers.filter((number) => Number(number) > 1).slice(0, MOST_FACTORS);
  return [
    ...factors.map((factor) => `${text} * ${factor}`),
    ...factors.map((factor) => filled(source.dialect.quotient, text, factor)),
  ];
}

/** A term is added, such as the offset that was left out. */
export function withTerm(node: Node, source: Source): string[] {
  const isWhole = ['index', 'assignment', 'declaration', 'arguments'].includes(
    node.parent?.kind ?? '',
  );
  if (node.kind === 'number' || !isWhole || !isNumeric(node, source)) return [];
  const names = source.namesAt(node, 'value').filter((name) => name !== node.text);
  return names.slice(0, 5).flatMap((name) => [`${node.text} + ${name}`, `${node.text} - ${name}`]);
}

export function converted(node: Node, source: Source): string[] {
  const isValue = isNumeric(node, source) || (node.kind === 'index' && !isTarget(node));
  const isInner =
    node.parent?.kind === 'group' ||
    (node.parent?.kind === 'index' && node.parent.parts[0] === node);
  const isTerm = isArithmetic(node.parent) && operatorOf(node) !== '/';
  if (!isValue || isInner || isTerm || node.kind === 'number') return [];
  return source.dialect.conversions.map((template) => filled(template, node.text));
}

/** A list that is stored, handed on or returned. */
export function copied(node: Node, source: Source): string[] {
  const isKept = ['arguments', 'return', 'assignment', 'declaration', 'list'].includes(
    node.parent?.kind ?? '',
  );
  const isList = isVariable(node, source) && source.roleOf(node.text) === 'container';
  if (!isKept || !isList || isTarget(node)) return [];
  return source.dialect.copies.map((template) => filled(template, node.text));
}

/** One answer is taken for a list of answers. */
export function nested({ kind, text, parent }: Node): string[] {
  const isKept = parent?.kind === 'return' || parent?.kind === 'binary';
  if (kind === 'list' && text.startsWith('[[')) return [text.slice(1, -1)];
  return isKept && text === '[]' ? ['[[]]', '[""]'] : [];
}

export function copiedWhereStored(node: Node, source: Source): string[] {
  const call = node.parent?.kind === 'arguments' ? callOf(node.parent.parent!) : null;
  return call?.receiver ? copied(node, source) : [];
}

export function negated(node: Node, { dialect }: Source): string[] {
  const isAtom = ['name', 'call', 'index'].includes(node.kind);
  return isAtom && isTest(node) ? [filled(dialect.not, node.text)] : [];
}

/** One part takes the place of the whole: a term is dropped, or a `not`, or a call around it. */
export function unwrapped(node: Node): string[] {
  const call = callOf(node);
  if (call)
    return [...(call.args.length === 1 ? call.args : []), call.receiver].flatMap(
      (part) => part?.text ?? [],
    );
  const isWrapping = node.kind === 'unary' || isLogic(node) || isArithmetic(node);
  const isCast = node.type === 'CastExpression' || node.kind === 'choice';
  return isWrapping || isCast ? node.parts.map(({ text }) => text) : [];
}

/** As where `range` lacks its start or its step, or `pop` has an index. */
export function otherArguments(node: Node, source: Source): string[] {
  const call = node.kind === 'arguments' && callOf(node.parent!);
  if (!call) return [];
  const given = node.parts.map(({ text }) => text);
  const own = source.functionNamed(call.name.text);
  if (own?.parameters.length === given.length) return [];
  const names = source.namesAt(node, 'value');
  const extras = own
    ? [...names, ...source.namesAt(node, 'container'), '0']
    : /^(range|slice|substring)$/.test(call.name.text)
      ? ['1', ...source.numbers.slice(0, 3), ...names]
      : [];
  const lists = [
    ...given.map((_, at) => given.toSpliced(at, 1)),
    ...extras.flatMap((extra) => [
      [...given, extra],
      [extra, ...given],
    ]),
  ];
  return lists.map((list) => `(${list.join(', ')})`);
}

/** Where a number is tested for truth, 0 is taken for nothing. */
export function testedForNothing(node: Node, { dialect }: Source): string[] {
  const [holds, fails] = dialect.isNothing;
  const [operand] = node.parts;
  if (node.kind === 'unary' && /^(not|!)/.test(node.text) && operand?.kind === 'name')
    return [filled(holds, operand.text)];
  return node.kind === 'name' && isTest(node) ? [filled(fails, node.text)] : [];
}

export function idiom({ text, kind, parent }: Node, { dialect }: Source): string[] {
  if (kind === 'block' || kind === 'group' || parent?.text === text) return [];
  return dialect.idioms.flatMap(([pattern, mend]) =>
    pattern.test(text) ? [text.replace(pattern, mend)] : [],
  );
}

/** Whether its truth decides which way the program goes. */
export function isTest(node: Node): boolean {
  const { parent } = node;
  if (!parent || node.kind === 'block' || node.type.endsWith('Statement')) return false;
  if (parent.kind === 'group') return isTest(parent);
  return parent.kind === 'if' || parent.type === 'WhileStatement' || isLogic(parent);
}

function isArithmetic(node: Node | null): boolean {
  return node?.kind === 'binary' && /^([-+*/%]|\/\/)$/.test(operatorOf(node));
}

/** The whole of a division, with any brackets and rounding around it. */
function isQuotient(node: Node): boolean {
  return /^[\w.]*\(?\w+ *\/\/? *\w+\)?$/.test(node.text) && node.kind !== 'arguments';
}

/** Whether it may be a number that is read. */
function isNumeric(node: Node, source: Source): boolean {
  if (node.kind === 'group') return node.parent?.kind === 'binary' && isArithmetic(node.parts[0]);
  if (node.kind === 'member') return COUNTS.test(node.parts.at(-1)!.text);
  if (node.kind === 'call') return COUNTS.test(callOf(node)?.name.text ?? '');
  if (node.kind !== 'name') return node.kind === 'number' || isArithmetic(node);
  const isValue = isVariable(node, source) && source.roleOf(node.text) === 'value';
  return isValue && !isTarget(node) && !isTest(node);
}
