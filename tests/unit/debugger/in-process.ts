import { examine } from '../../../src/debugger/judge/examine.ts';
import { ALLOWANCES, Session } from '../../../src/debugger/judge/session.ts';
import { programOf } from '../../../src/debugger/program.ts';
import { record } from '../../../src/debugger/record/javascript/harness.ts';
import { pageHost } from '../../../src/debugger/record/javascript/page-host.ts';
import { faultSentence } from '../../../src/debugger/words/faults.ts';
import { verdictSentence } from '../../../src/debugger/words/verdicts.ts';

/** The page's JavaScript recorder, in this thread. It stops itself on time, and cannot be killed. */
export const recorder = { run: (request, take) => record(request, take, pageHost), kill() {} };
const never = new AbortController().signal;

/** A program is one text, or an object of texts by file name. */
const asProgram = (source, language = 'javascript') =>
  typeof source === 'string'
    ? programOf(language, source)
    : { language, files: Object.entries(source).map(([name, text]) => ({ name, text })) };

/** The verdict alone, unless `seeksCause` is given. An error of ours costs a user only the cause, but it fails the test. */
export async function examined(
  source,
  { language, signal = never, listener, ...wanted } = {},
  by = recorder,
) {
  const program = asProgram(source, language);
  const report = await examine({ program, seeksCause: false, ...wanted }, by, signal, listener);
  const ourError = report.ourError ?? report.failure?.ourError;
  if (ourError) throw new Error(`The search threw ${ourError}`);
  return report;
}

export const explained = (source, wanted) => examined(source, { ...wanted, seeksCause: true });

export const sessionOf = (source) => new Session(asProgram(source), recorder, never);

export const recorded = (source, way, puzzle) =>
  sessionOf(source).record(way, [puzzle], {
    ...ALLOWANCES.recording,
    seconds: 1,
  });

const words = ({ lead, rest }) => `${lead} ${rest}`;
export const verdictWords = (report) => words(verdictSentence(report));
export const faultWords = ({ fault, recording }) => words(faultSentence(fault, recording));
export const remarksOf = ({ remarks }) => remarks.map(({ kind }) => kind);
