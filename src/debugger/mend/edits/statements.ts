// Edits of whole statements: how one ends a call, where it stands, and whether it is there.
import { filled } from '../dialects.ts';
import {
  addingAfter,
  addingBefore,
  changeOf,
  endOf,
  removing,
  replacing,
  unindented,
  type Change,
} from '../edit.ts';
import type { Source } from '../source.ts';
import {
  around,
  callOf,
  contentOf,
  functionAround,
  isStatement,
  within,
  type Node,
} from '../syntax.ts';

const LONGEST_MOVED_LINES = 4;
const FURTHEST_MOVE = 2;

/** A call's result is returned, tested or kept. */
export function usedResult(node: Node, source: Source): Change[] {
  const { end, truths, ifThen, not, handingsOn } = source.dialect;
  const content = node.kind === 'return' ? node.parts[0] : contentOf(node);
  const call = isStatement(node) && content && callOf(content);
  if (!call) return [];
  const { text } = content;
  const [yes, no] = truths.map((truth) => `return ${truth}${end}`);
  const kept = [call.receiver, ...call.args].filter((part) => part?.kind === 'name').slice(0, 1);
  const texts = source.functionNamed(call.name.text)
    ? [
        filled(ifThen, text, yes),
        ...['return §', '§', ...handingsOn].map((template) => filled(template, text) + end),
        filled(ifThen, filled(not, text), no),
      ]
    : kept.map((name) => `${name!.text} = ${text}${end}`);
  return texts.map((other) => changeOf(node, replacing(node, other)));
}

export function otherJump(node: Node, source: Source): Change[] {
  if (node.kind !== 'return' && node.kind !== 'jump') return [];
  return jumpsAt(node, source).map((text) => changeOf(node, replacing(node, text)));
}

/** At the end of a block, or after a loop. */
export function addedJump(node: Node, source: Source): Change[] {
  if (!isStatement(node) || node.kind === 'return' || node.kind === 'jump') return [];
  const { kind, parts } = node.parent!;
  const isLast = kind !== 'block' || node === parts.at(-1);
  if (!functionAround(node) || !(isLast || node.kind === 'loop')) return [];
  return jumpsAt(node, source).map((text) =>
    changeOf(endOf(node), addingAfter(node, text, source)),
  );
}

/** A `while` loop never moves the variable that it tests. */
export function addedStep(node: Node, source: Source): Change[] {
  const [test, body] = node.type === 'WhileStatement' ? node.parts : [];
  const last = body?.kind === 'block' && body.parts.at(-1);
  if (!last) return [];
  const names = source
    .namesAt(last, 'value')
    .filter((name) => within(test).some(({ text }) => text === name));
  return names
    .flatMap((name) => ['+=', '-='].map((sign) => `${name} ${sign} 1${source.dialect.end}`))
    .map((text) => changeOf(endOf(last), addingAfter(last, text, source)));
}

export function deleted(node: Node, source: Source): Change[] {
  const isNeeded = ['function', 'class', 'declaration', 'loop'].includes(node.kind);
  return isStatement(node) && isShort(node) && !isNeeded
    ? [changeOf(node, removing(node, source))]
    : [];
}

/** Out of its block or into the one beside it, so that it runs in the same order as before. */
export function reindented(node: Node, source: Source): Change[] {
  if (!canMove(node)) return [];
  const [previous, next] = neighboursOf(node);
  const owner = functionAround(node);
  const holders = around(node).filter(
    (each) => isStatement(each) && functionAround(each) === owner && each.kind !== 'function',
  );
  const afters = [...(next ? [] : holders), ...innerEnds(previous, -1)];
  const befores = [...(previous ? [] : holders), ...innerEnds(next, 0)];
  return movesOf(node, afters, befores, source);
}

/** Past its neighbour, or to the far side of the block that it is in. */
export function moved(node: Node, source: Source): Change[] {
  if (!canMove(node)) return [];
  const { parts, parent } = node.parent!;
  const at = parts.indexOf(node);
  const holder = parent?.kind === 'loop' || parent?.kind === 'if' ? [parent] : [];
  const afters = [...parts.slice(at + 1, at + 1 + FURTHEST_MOVE), ...holder];
  const befores = [...parts.slice(0, at).slice(-FURTHEST_MOVE), ...holder];
  return movesOf(node, afters, befores, source);
}

function canMove(node: Node): boolean {
  return node.parent?.kind === 'block' && isShort(node) && node.kind !== 'function';
}

function neighboursOf(node: Node): [previous?: Node, next?: Node] {
  const { parts } = node.parent!;
  return [parts[parts.indexOf(node) - 1], parts[parts.indexOf(node) + 1]];
}

function movesOf(node: Node, afters: Node[], befores: Node[], source: Source): Change[] {
  const text = unindented(node, source);
  const splices = [
    ...afters.map((other) => addingAfter(other, text, source)),
    ...befores.map((other) => addingBefore(other, text, source)),
  ];
  return splices.map((splice) => changeOf(node, removing(node, source), splice));
}

/** A variable is given its first value again, at the start of a later block. */
export function reset(node: Node, source: Source): Change[] {
  const [, name, value] = /([\w.]+)(?: *:[^=]+)? *= *(.+?);?$/.exec(node.text) ?? [];
  const isFirst =
    node.kind === 'declaration' || (isStatement(node) && contentOf(node).kind === 'assignment');
  if (
    !isFirst ||
    !name ||
    node.text.includes('\n') ||
    !/^(new |[[{0]|\w+\(\)|false|False|""|'')/.test(value)
  )
    return [];
  const uses = (block: Node): boolean =>
    within(block).some(
      ({ text }) => text.replace(/^(self|this)\./, '') === name.replace(/^(self|this)\./, ''),
    );
  const blocks = source.nodes.filter(
    (block) => block.kind === 'block' && ['loop', 'function'].includes(block.parent?.kind ?? ''),
  );
  const { end } = source.dialect;
  const texts = [
    `${name} = ${value}${end}`,
    ...source.dialect.empties.map((each) => filled(each, name)),
  ];
  return blocks
    .filter((block) => block.parts.length > 0 && block !== node.parent && uses(block))
    .flatMap(({ parts: [first] }) =>
      texts.map((text) => changeOf(first.parent!.parent!, addingBefore(first, text, source))),
    );
}

/** A list is sorted, just before the search begins. */
export function sorted(node: Node, source: Source): Change[] {
  const body = node.kind === 'function' ? node.parts.at(-1) : undefined;
  const isSetUp = (statement: Node): boolean =>
    statement.kind !== 'loop' &&
    !within(statement).some(
      (part) => part.kind === 'function' || source.functionNamed(callOf(part)?.name.text ?? ''),
    );
  const start = body?.kind === 'block' && body.parts.find((statement) => !isSetUp(statement));
  if (!start) return [];
  const isEmptyAtFirst = (name: string): boolean =>
    new RegExp(String.raw`${name}\b[^=\n(]*= *(\[\]|new \w+<\w*>\(\))`).test(source.text);
  const lists = source.namesAt(start, 'container').filter((name) => !isEmptyAtFirst(name));
  const parameter = source.functions.find((own) => own.node === node)?.parameters.slice(0, 1) ?? [];
  const [previous] = neighboursOf(start);
  return [...lists, ...parameter]
    .flatMap((name) => source.dialect.sorts.map((template) => filled(template, name)))
    .map((text) =>
      previous
        ? changeOf(endOf(previous), addingAfter(previous, text, source))
        : changeOf(node, addingBefore(start, text, source)),
    );
}

/** A branch comes to stand alone, or a test to repeat. */
export function otherKeyword(node: Node, source: Source): Change[] {
  const words = node.kind === 'if' || node.type === 'WhileStatement' ? node.parts : [];
  return words.flatMap((part, at) => {
    const from = at === 0 ? node.from : words[at - 1].to;
    const between = source.text.slice(from, part.from);
    const others = {
      elif: 'if',
      else: part.kind === 'if' ? '' : undefined,
      if: node.parts.length === 2 ? 'while' : undefined,
      while: 'if',
    };
    const word = /(\w+)\s*$/.exec(between);
    const other = word && others[word[1] as keyof typeof others];
    if (!word || typeof other !== 'string') return [];
    return [changeOf(part, { from: from + word.index, to: part.from, text: other && `${other} ` })];
  });
}

function jumpsAt(node: Node, source: Source): string[] {
  const owner = functionAround(node);
  const isInLoop = around(node).some(
    (each) => each.kind === 'loop' && functionAround(each) === owner,
  );
  const lists = around(node)[1] === owner ? source.namesAt(node, 'container').slice(0, 3) : [];
  const returned = [...source.dialect.truths, ...lists, ...(source.dialect.end ? ['null'] : [])];
  const jumps = ['return', ...returned.map((value) => `return ${value}`)];
  return [...(isInLoop ? ['continue', 'break'] : []), ...jumps].map(
    (text) => text + source.dialect.end,
  );
}

/** The first or last statement of each block in a loop or a test, and of those within that. */
function innerEnds(statement: Node | undefined, end: 0 | -1): Node[] {
  if (statement?.kind !== 'loop' && statement?.kind !== 'if') return [];
  const inner = statement.parts.flatMap((part) =>
    part.kind === 'block' ? (part.parts.at(end) ?? []) : [],
  );
  return inner.flatMap((each) => [each, ...innerEnds(each, end)]);
}

function isShort({ text }: Node): boolean {
  return text.split('\n').length <= LONGEST_MOVED_LINES;
}
