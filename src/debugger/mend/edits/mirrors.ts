// Edits that add the statement which undoes another, on the far side of a call.
import { filled } from '../dialects.ts';
import { addingAfter, addingBefore, changeOf, type Change } from '../edit.ts';
import type { Source } from '../source.ts';
import {
  callOf,
  contentOf,
  functionAround,
  isStatement,
  operatorOf,
  within,
  type Node,
} from '../syntax.ts';
import { unusedCalls } from './siblings.ts';

const MOST_VALUES = 5;
const MOST_ADDED = 4;
const OPPOSITES: Record<string, string> = { '+=': '-=', '-=': '+=', '|=': '^=', '^=': '^=' };

export function mirror(node: Node, source: Source): Change[] {
  if (!isStatement(node) || node.parent!.kind !== 'block') return [];
  const { parts } = node.parent!;
  const at = parts.indexOf(node);
  const calls = (statement: Node): boolean => callsOwnFunction(statement, source);
  const later = parts.slice(at + 1);
  const firstCall = later.findIndex(calls);
  const afters = firstCall < 0 ? [] : later.slice(firstCall).filter(canBeFollowed);
  const befores = parts.slice(0, at).filter(calls).slice(-1);
  return undosOf(node, source).flatMap((text) => [
    ...afters.map((after) => changeOf(node, addingAfter(after, text, source))),
    ...befores.map((before) => changeOf(node, addingBefore(before, text, source))),
  ]);
}

/** All that a block does before a call, and does not undo after it. */
export function mirrors(node: Node, source: Source): Change[] {
  if (!isStatement(node) || !callsOwnFunction(node, source) || !canBeFollowed(node)) return [];
  const { parts } = node.parent!;
  const at = parts.indexOf(node);
  const done = parts.slice(at + 1).map((statement) => contentOf(statement).parts[0]?.text);
  const places = parts
    .slice(0, at)
    .filter((statement) => undosOf(statement, source).length > 0)
    .filter(
      (statement) =>
        !(
          contentOf(statement).kind === 'assignment' &&
          done.includes(contentOf(statement).parts[0].text)
        ),
    );
  if (places.length < 2 || places.length > MOST_ADDED) return [];
  const text = places.map((statement) => undosOf(statement, source)[0]).join('\n');
  return [{ places, splices: [addingAfter(node, text, source)] }];
}

/** The likeliest comes first. */
function undosOf(statement: Node, source: Source): string[] {
  const content = contentOf(statement);
  const texts =
    content.kind === 'call' ? undosOfCall(content, source) : undosOfWrite(content, source);
  return texts.map((text) => text + source.dialect.end);
}

function undosOfCall(node: Node, source: Source): string[] {
  const call = callOf(node);
  if (!call) return [];
  // A helper that swaps undoes itself.
  if (source.functionNamed(call.name.text)) return [...unusedCalls(node, source), node.text];
  const templates = Object.hasOwn(source.dialect.undos, call.name.text)
    ? source.dialect.undos[call.name.text]
    : [];
  const given = call.args.map(({ text }) => text).slice(0, 1);
  const adds = templates.some((template) => /(append|push|add)\(¤/.test(template));
  const values = adds ? [...given, ...valuesAt(node, source)] : [given[0] ?? ''];
  return templates.flatMap((template) =>
    values.map((value) => filled(template, call.receiver?.text ?? '', value)),
  );
}

function undosOfWrite(node: Node, source: Source): string[] {
  if (node.kind === 'step')
    return [node.text.replace(/\+\+|--/, (old) => (old === '++' ? '--' : '++'))];
  if (node.kind !== 'assignment') return [];
  const [target] = node.parts;
  const value = node.parts.at(-1)!;
  const operator = operatorOf(node);
  if (node.parts.length > 2 || target.kind === 'list') return [node.text];
  if (operator in OPPOSITES) return [`${target.text} ${OPPOSITES[operator]} ${value.text}`];
  if (target.kind !== 'index') return [];
  const { dialect, strings } = source;
  const values =
    value.kind === 'truth'
      ? dialect.truths
      : [
          ...comparedWith(target, source),
          ...strings.slice(0, MOST_VALUES),
          '0',
          '1',
          '-1',
          "'#'",
          ...valuesAt(node, source),
        ];
  return values.filter((text) => text !== value.text).map((text) => `${target.text} = ${text}`);
}

/** What an entry of the same table is tested against, which is likely to be its blank. */
function comparedWith(target: Node, { nodes }: Source): string[] {
  const table = (entry: Node): string => entry.text.split('[')[0];
  return nodes
    .filter((node) => node.kind === 'binary' && /^[=!]==?$/.test(operatorOf(node)))
    .filter(({ parts: [left, right] }) => table(left) === table(target) && right.kind !== 'name')
    .map(({ parts }) => parts[1].text)
    .slice(0, 1);
}

/** Variables, and the entries that the function reads or could read. */
function valuesAt(node: Node, source: Source): string[] {
  const names = source.namesAt(node, 'value').slice(0, MOST_VALUES);
  const read = within(functionAround(node) ?? node).filter(({ kind }) => kind === 'index');
  const lists = source.namesAt(node, 'container').slice(0, MOST_VALUES);
  const entries = lists.map((list) => `${list}[${names[0]}]`);
  return [
    ...new Set([...names, ...read.slice(0, MOST_VALUES).map(({ text }) => text), ...entries]),
  ];
}

function callsOwnFunction(statement: Node, source: Source): boolean {
  return within(statement).some((node) => source.functionNamed(callOf(node)?.name.text ?? ''));
}

function canBeFollowed({ kind }: Node): boolean {
  return kind !== 'return' && kind !== 'jump' && kind !== 'function';
}
