// Edits that add a test which leaves a turn of a loop, or a call, before it does harm.
import { filled } from '../dialects.ts';
import { addingBefore, changeOf, type Change } from '../edit.ts';
import type { Source } from '../source.ts';
import { callOf, functionAround, within, type Node } from '../syntax.ts';

const MOST_NAMES = 4;

/** An option is skipped if it is marked as taken, or is the same as the one before it. */
export function loopGuard(node: Node, source: Source): Change[] {
  const first = node.kind === 'loop' && isInSearch(node, source) && firstStatementOf(node);
  if (!first) return [];
  const { ifThen, end, logic, holds } = source.dialect;
  const [counter, ...others] = source.namesAt(first, 'value').slice(0, MOST_NAMES + 1);
  const tests = source
    .namesAt(first, 'container')
    .flatMap((list) => [
      `${list}[${counter}]`,
      filled(holds, list, counter),
      ...[...others, '0'].map(
        (start) =>
          `${counter} > ${start} ${logic[0]} ${list}[${counter}] == ${list}[${counter} - 1]`,
      ),
    ]);
  return tests.map((test) =>
    changeOf(node, addingBefore(first, filled(ifThen, test, `continue${end}`), source)),
  );
}

/** A search returns once it has gone too far. */
export function callGuard(node: Node, source: Source): Change[] {
  const first = node.kind === 'function' && isInSearch(node, source) && firstStatementOf(node);
  if (!first) return [];
  const { ifThen, end, truths } = source.dialect;
  const names = source.namesAt(first, 'value').slice(0, MOST_NAMES + 1);
  const tests = names.flatMap((name) => [
    `${name} < 0`,
    ...names.filter((other) => other !== name).map((other) => `${name} > ${other}`),
  ]);
  const gives = within(node).some(({ kind, parts }) => kind === 'return' && parts.length > 0);
  const exit = gives ? `return ${truths[1]}${end}` : `return${end}`;
  return tests.map((test) =>
    changeOf(node, addingBefore(first, filled(ifThen, test, exit), source)),
  );
}

function firstStatementOf({ parts }: Node): Node | undefined {
  const body = parts.at(-1);
  return body?.kind === 'block' ? body.parts[0] : undefined;
}

/** Whether it holds a call of its own function. */
function isInSearch(node: Node, source: Source): boolean {
  const owner = node.kind === 'function' ? node : functionAround(node);
  return within(node).some((part) => {
    const called = source.functionNamed(callOf(part)?.name.text ?? '');
    return called !== undefined && called.node === owner && functionAround(part) === owner;
  });
}
