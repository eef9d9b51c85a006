// The ways of a script that reads its puzzle: from a file, from the keyboard or from its arguments.
import { codeOf, isCode, stringsIn, type Program } from '../program.ts';
import type { Delivery } from '../report.ts';
import type { FirstRun } from './first-run.ts';
import { layoutsFor, type Layout } from './layouts.ts';
import { ALLOWANCES, type Session } from './session.ts';
import type { Orders } from './orders.ts';
import type { Way } from './ways.ts';

const OUR_FILE = 'puzzle.txt';
const MOST_FILES_REPLACED = 2;
/** The others have too many lines to be arguments. */
const LAYOUTS_OF_ARGUMENTS = 9;

/** Whether its first run asked for something that it did not get. */
export function waitsForPuzzle({ tape, ending }: FirstRun): boolean {
  const lacksFile = [...tape.files.values()].includes(false);
  return ending.reason === 'input' || tape.facts.has('arguments') || lacksFile;
}

/** A file that is there is used as it is, so these only give what the first run lacked. */
export async function readingWays(session: Session, { tape, ending }: FirstRun): Promise<Way[]> {
  const code = codeOf(session.program);
  const layouts = layoutsFor(code);
  const asksForInput = ending.reason === 'input';
  const usesArguments = tape.facts.has('arguments');
  const flag = stringsIn(code).find((text) => /^--\w*(file|input|puzzle|path)/.test(text));

  /** With these orders it may look for a file, whose name it may have made from ours. */
  async function inLackedFile(more: Orders | null): Promise<Way[]> {
    const { files } = more ? await session.run(more, ALLOWANCES.probe) : tape;
    const name = session.files.lacked.findLast((name) => files.has(name));
    return name ? ways(layouts, { kind: 'file', name }, (filling) => ({ ...more, filling })) : [];
  }

  const found = await inLackedFile(null);
  if (usesArguments)
    found.push(...(await inLackedFile({ args: flag ? [flag, OUR_FILE] : [OUR_FILE] })));
  if (asksForInput)
    found.push(
      ...(await inLackedFile({ input: `${OUR_FILE}\n` })),
      ...ways(layouts, { kind: 'input' }, (input) => ({ input })),
    );
  if (usesArguments)
    found.push(
      ...ways(layouts.slice(0, LAYOUTS_OF_ARGUMENTS), { kind: 'argument' }, (text) => ({
        args: text.trim().split('\n'),
      })),
    );
  return found;
}

/** For other puzzles, where a script's own is in its data in a form that we cannot rewrite. */
export function waysOverData(program: Program): Way[] {
  const layouts = layoutsFor(codeOf(program));
  const data = program.files.filter((file, at) => !isCode(file, at));
  return data
    .slice(0, MOST_FILES_REPLACED)
    .flatMap(({ name }) =>
      ways(layouts, { kind: 'file', name }, (text) => ({ replaced: [{ name, text }] })),
    );
}

function ways(layouts: Layout[], delivery: Delivery, put: (text: string) => Orders): Way[] {
  return layouts.map((layout) => ({
    delivery,
    answer: 'anywhere',
    orders: ([puzzle]) => put(layout(puzzle)),
  }));
}
