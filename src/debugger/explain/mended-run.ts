// Runs a mended program on the input that the user's failed, and sets the two runs side by side.
import { ALLOWANCES, type Session } from '../judge/session.ts';
import type { EditedLanguage } from '../mend/dialects.ts';
import { differenceOf, linesBefore } from '../mend/difference.ts';
import type { Laboratory, Version } from '../mend/laboratory.ts';
import { parse, within, type Node } from '../mend/syntax.ts';
import { LINES_PER_FILE, splitLine } from '../program.ts';
import { Tape } from '../record/tape.ts';
import type { Result } from '../report.ts';
import type { Mend } from './cause.ts';
import { faultAtParting, firstDifferent, OPENING, openingOf } from './moves.ts';
import type { Comparison } from './comparison.ts';
import { partingOf } from './parting.ts';
import { traceAgain } from './retrace.ts';
import { Seen } from './seen.ts';

/** Enough to pass the point at which the runs part, and to watch for minutes. */
const LEAST_WRITES = 20_000;

/** With what was seen of the user's run where the two part. */
export async function mendOf(
  session: Session,
  laboratory: Laboratory,
  result: Result,
  version: Version,
): Promise<{ mend: Mend; seen?: Seen }> {
  const { recording } = result;
  const { file, text } = version;
  const own = session.program.files[file].text;
  const request = recording.request!;
  const tape = new Tape(recording.tree ? null : recording.puzzle);
  const files = laboratory.edited(request.files, version);
  await session.runOnce(
    { ...request, files, isWatched: true, mostWrites: LEAST_WRITES },
    ALLOWANCES.mended,
    tape,
  );
  const mended = { ...tape.recording(recording.puzzle), files: recording.files };
  const value = tape.answers.at(-1)?.value;
  const answer = typeof value === 'boolean' ? value : undefined;
  const difference = differenceOf(own, text);
  const isAddition = difference.every(({ change }) => change !== 'removed');
  const mend = { isAddition, change: { file, text, difference, recording: mended, answer } };

  const moves = recording.tree ? openingOf(recording) : [firstDifferent(recording, mended) - 1];
  const lines = recording.tree ? OPENING.lines : undefined;
  const ofOwn = await traceAgain(session, recording, moves, lines);
  const ofMended = await traceAgain(session, mended, moves, lines);
  if (typeof ofOwn === 'string' || typeof ofMended === 'string') return { mend };

  const seen = new Seen(ofOwn, { ...result, fault: faultAtParting(result, mended) });
  const other = new Seen(ofMended, { recording: mended, fault: null });
  const before = linesBefore(own, text);
  const tests = await testsIn(session, file);
  const parting = partingOf({
    own: { seen, steps: seen.steps },
    mended: { seen: other, steps: other.steps },
    ownLine(number) {
      const place = splitLine(number);
      if (place.file !== file) return number;
      return before[place.line] > 0 ? file * LINES_PER_FILE + before[place.line] : null;
    },
    testOn: (line) => tests.get(line),
  });
  return { mend: { ...mend, parting: parting ? seen.momentOf(parting) : undefined }, seen };
}

type Tests = Map<number, ReturnType<Comparison['testOn']>>;

/** The tests of a file's `if` statements and loops, by their lines. */
async function testsIn({ program }: Session, file: number): Promise<Tests> {
  const { text } = program.files[file];
  const root = await parse(text, program.language as EditedLanguage);
  const lineAt = (position: number): number =>
    file * LINES_PER_FILE + text.slice(0, position).split('\n').length;
  const tests: Tests = new Map();
  for (const { kind, parts } of within(root).toReversed())
    for (const [at, part] of kind === 'if' || kind === 'loop' ? parts.entries() : []) {
      const test = testIn(part);
      const body = parts[at + 1];
      const first = body?.kind === 'block' ? body.parts[0] : body;
      if (test && first && !test.text.includes('\n'))
        tests.set(lineAt(test.from), {
          code: test.text,
          guards: [lineAt(first.from), lineAt(body.to)],
        });
    }
  return tests;
}

function testIn(part: Node): Node | undefined {
  if (part.type === 'ForSpec') return part.parts.find(({ kind }) => kind === 'binary');
  const isOfTest = part.parent!.kind === 'if' || part.parent!.type === 'WhileStatement';
  if (!isOfTest || part.kind === 'block' || part.type.endsWith('Statement')) return undefined;
  return part.kind === 'group' ? part.parts[0] : part;
}
