// Edits of an operator, and of the order of two parts.
import { filled } from '../dialects.ts';
import type { Source } from '../source.ts';
import { isLogic, operatorOf, textWith, within, type Node } from '../syntax.ts';

/** Each operator may stand for any other of its group. */
const NEAR = ['< <=', '> >=', '== !=', '=== !==', 'and or', '&& ||', '+ -', '/ // %', '+= -='];
const FAR = [
  '== != < <= > >=',
  '=== !== < <= > >=',
  '+ - *',
  '* / // %',
  '& | ^',
  '<< >>',
  '|| |',
  '&& &',
  '= += -=',
  '= |= &= ^=',
];
const NEGATED = { in: 'not in', 'not in': 'in', is: 'is not', 'is not': 'is' };

export function nearOperator(node: Node, source: Source): string[] {
  if (node.kind === 'step')
    return [node.text.replace(/\+\+|--/, (old) => (old === '++' ? '--' : '++'))];
  const negated = NEGATED[operatorOf(node) as keyof typeof NEGATED];
  return withOperators(node, source, negated ? [negated] : othersIn(NEAR, node));
}

export function farOperator(node: Node, source: Source): string[] {
  const isNew = node.type === 'VariableDeclarator' || node.parts.at(-1)?.kind === 'function';
  return isNew ? [] : withOperators(node, source, othersIn(FAR, node));
}

/** A remainder, a quotient, and a number rounded down to a multiple are taken for each other. */
export function otherDivision({ text, kind }: Node, { dialect }: Source): string[] {
  const remainder = kind === 'binary' && /^(\w+) *% *(\w+)$/.exec(text);
  const quotient = kind === 'call' && /^[\w.]+\((\w+) *\/ *(\w+)\)$/.exec(text);
  if (remainder) {
    const whole = filled(dialect.quotient, remainder[1], remainder[2]);
    return [whole, `${remainder[1]} - ${text}`, `${whole} * ${remainder[2]}`];
  }
  return quotient ? [`(${quotient[1]} % ${quotient[2]})`] : [];
}

/** An argument such as `depth++` or `word += letter` changes a variable that it should only use. */
export function withoutEffect({ kind, text, parent }: Node): string[] {
  if (parent?.kind !== 'arguments') return [];
  const step = /^(\w*)([-+])\2(\w*)$/.exec(text);
  if (step) return [`${step[1]}${step[3]} ${step[2]} 1`];
  return kind === 'assignment' ? [text.replace(/([-+])=/, '$1')] : [];
}

/** A comparison that stands alone was meant to assign, and an assignment in a test to compare. */
export function equalsSign(node: Node, source: Source): string[] {
  const operator = operatorOf(node);
  if (node.parent?.type === 'ExpressionStatement')
    return operator.startsWith('==') ? withOperators(node, source, ['=']) : [];
  return node.type === 'AssignmentExpression' && node.parent?.kind === 'group'
    ? withOperators(node, source, ['===', '=='])
    : [];
}

/** Two arguments, two entries, two indices, or the sides of an operator where the order counts. */
export function swappedParts(node: Node): string[] {
  const swapped = (a: Node, b: Node): string => textWith(node, [a, b.text], [b, a.text]);
  const [first, second] = node.parts;
  if (node.kind === 'index' && first.kind === 'index' && second && first.parts[1])
    return [swapped(first.parts[1], second)];
  if (node.kind === 'binary')
    return /^([-/%]|\/\/|<<)$/.test(operatorOf(node)) ? [swapped(first, second)] : [];
  const isSequence = ['arguments', 'list', 'return', 'choice', 'index'].includes(node.kind);
  const isUnpacking = node.type === 'AssignStatement' && node.parts.length > 2;
  if (!isSequence && !isUnpacking) return [];
  const parts = node.kind === 'index' ? node.parts.slice(1) : node.parts;
  return parts.flatMap((part, at) =>
    parts.slice(at + 1, at + 3).map((next) => swapped(part, next)),
  );
}

/** Two names change places all through an expression. */
export function swappedNames(node: Node): string[] {
  if (node.kind !== 'binary' || node.parent?.kind === 'binary' || isLogic(node)) return [];
  const uses = within(node).filter(({ kind }) => kind === 'name');
  const names = [...new Set(uses.map(({ text }) => text))];
  return names.flatMap((one, at) =>
    names.slice(at + 1).map((other) => {
      const pair = uses.filter(({ text }) => text === one || text === other);
      return textWith(
        node,
        ...pair.map((use): [Node, string] => [use, use.text === one ? other : one]),
      );
    }),
  );
}

/** `a + b * c` becomes `(a + b) * c`, and `a * b + c` becomes `a * (b + c)`. */
export function regrouped(node: Node): string[] {
  if (node.kind !== 'binary' || node.parts.length < 2) return [];
  const [left, right] = node.parts;
  const opened = (part: Node): [Node, string] => [part, `(${part.text}`];
  const closed = (part: Node): [Node, string] => [part, `${part.text})`];
  const isAlike = (part: Node): boolean =>
    part.kind === 'binary' &&
    isLogic(part) === isLogic(node) &&
    operatorOf(part) !== operatorOf(node);
  return [
    ...(isAlike(right) ? [textWith(node, opened(left), closed(right.parts[0]))] : []),
    ...(isAlike(left) ? [textWith(node, opened(left.parts[1]), closed(right))] : []),
  ];
}

function othersIn(groups: string[], node: Node): string[] {
  const operator = operatorOf(node);
  return groups
    .map((group) => group.split(' '))
    .flatMap((group) => (group.includes(operator) ? group : []));
}

function withOperators(node: Node, { dialect }: Source, operators: string[]): string[] {
  if (node.kind !== 'binary' && node.kind !== 'assignment') return [];
  const [left, right] = node.parts.slice(-2);
  if (!right) return [];
  const head = node.text.slice(0, left.to - node.from);
  const tail = node.text.slice(right.from - node.from);
  return operators
    .filter((operator) => operator !== operatorOf(node) && !dialect.lacks.includes(operator))
    .map((operator) => `${head} ${operator} ${tail}`);
}
