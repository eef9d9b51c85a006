// Reads a report that was saved in version 1, when a program was one file.
import { CLASSIC } from '../sudoku/examples.ts';
import type { Board } from '../sudoku/board.ts';
import type { BoardForm } from './judge/forms.ts';
import type { ProgramLanguage } from './languages.ts';
import { programOf } from './program.ts';
import { NONE } from './record/columns.ts';
import { LIMITS, type Ending, type Recording } from './record/recording.ts';
import type { Remark, Report } from './report.ts';

interface Version1 extends Omit<Report, 'program' | 'remarks' | 'recording'> {
  program: { language: ProgramLanguage; source: string } | null;
  recording: Recording & {
    calls: Record<'line' | 'variables', Int32Array>;
    ending: { cause: Ending['reason'] };
  };
  remarks: { kind: string; puzzle?: Board }[];
  entry: string | null;
  form?: string;
}

const FORMS: Record<string, BoardForm> = {
  strings: { shape: 'rows', digits: 'strings', blank: '.' },
  spaces: { shape: 'rows', digits: 'strings', blank: ' ' },
  zeros: { shape: 'rows', digits: 'numbers', blank: 0 },
  'minus-ones': { shape: 'rows', digits: 'numbers', blank: -1 },
  nulls: { shape: 'rows', digits: 'numbers', blank: null },
  flat: { shape: 'flat', digits: 'numbers', blank: 0 },
  line: { shape: 'line', digits: 'strings', blank: '.' },
};

const RENAMED_REMARKS: Record<string, object> = {
  'passed-trials': { count: 2 },
  'right-on-classic': { kind: 'trial', rightOn: CLASSIC },
  'ran-on-classic': { kind: 'other-size' },
  'fails-on-guessing': { kind: 'fails-trial' },
};

export function fromVersion1({
  program,
  recording,
  remarks,
  entry,
  form,
  ...rest
}: Version1): Report {
  const { line, variables, ...calls } = recording.calls;
  // A call held its own place at its start. Its caller's was that of the caller's latest move.
  const callers = (ofMoves: Int32Array, ofCalls: Int32Array, none: number): Int32Array =>
    calls.caller.map((caller, call) =>
      calls.callerMove[call] === NONE ? (ofCalls[caller] ?? none) : ofMoves[calls.callerMove[call]],
    );
  const { moves } = recording;
  const { cause: reason, line: endLine, message } = recording.ending;
  const usesOwn = remarks[0]?.kind === 'own-puzzle';
  return {
    ...rest,
    cause: null,
    traces: [],
    flaw: rest.verdict === 'wrong' && rest.isUnsolvable ? 'claims-solution' : undefined,
    program: program && programOf(program.language, program.source),
    delivery: entry && form && !usesOwn ? { kind: 'call', entry, form: FORMS[form] } : undefined,
    remarks: remarks.map((remark) => ({ ...remark, ...RENAMED_REMARKS[remark.kind] }) as Remark),
    recording: {
      ...recording,
      files: [],
      ending: {
        reason,
        line: endLine,
        message,
        seconds: reason === 'time' ? LIMITS.seconds : undefined,
      },
      calls: {
        ...calls,
        callerLine: callers(moves.line, line, 0),
        callerVariables: callers(moves.variables, variables, NONE),
      },
    },
  };
}
