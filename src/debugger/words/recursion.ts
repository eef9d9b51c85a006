// What is said of a whole run whose calls were watched, and of an exercise's trials.
import { counted, listed, number, say, type Sentence } from '../../search/words.ts';
import type { Mismatch } from '../exercises/compare.ts';
import type { Marks } from '../exercises/marks.ts';
import type { ProgramLanguage } from '../languages.ts';
import { entriesOf, isNone, type Datum } from '../record/datum.ts';
import { LIMITS, type Ending, type Recording } from '../record/recording.ts';
import { isTooDeep, usesUndefinedName } from '../record/texts.ts';
import type { Slip } from '../recursion/slips.ts';
import type { Report } from '../report.ts';
import { atLine } from './faults.ts';
import { whyNotRun } from './obstacles.ts';
import { StepWords } from './steps.ts';
import { cutTo, spell } from './values.ts';

const MOST_LISTED = 3;
const LONGEST_ANSWER = 60;
const STOPS: Partial<Record<Ending['reason'], string>> = {
  calls: `at the limit of ${number(LIMITS.calls)} calls`,
  moves: 'at the limit of what a recording holds',
  output: `at the limit of ${number(LIMITS.output)} printed characters`,
  memory: 'at the limit of its memory',
  time: 'when its time was up',
  promise: 'while it waited for a promise that never settles',
  user: 'by you',
};

export function languageIn({ program }: Report): ProgramLanguage {
  return program?.language ?? 'other';
}

export function callCountOf({ recording }: Report): number {
  return recording.tree?.calls.began.length ?? 0;
}

/** How far the recorded run got. */
export function fateOf({ recording, obstacle }: Report): 'ended' | 'cut-short' | 'not-run' {
  const { reason } = recording.ending;
  if (obstacle) return 'not-run';
  if (reason === 'returned') return 'ended';
  return reason === 'crash' || STOPS[reason] ? 'cut-short' : 'not-run';
}

export function treeVerdictSentence(report: Report): Sentence {
  const { marks, verdict, failure } = report;
  if (failure) {
    const { lead, tone } = treeVerdictSentence(failure);
    return say(tone, lead, `The tree is of your own call. ${endingSentence(report).lead}`);
  }
  if (!marks || verdict === 'not-run') return watchedSentence(report);
  if (verdict !== 'right') return failureSentence(report, marks);
  const { passed, isCallJudged } = marks;
  const trouble = fateOf(report) === 'ended' ? '' : ` ${spoken(endingSentence(report))}`;
  const rest = isCallJudged
    ? `on this call, and on ${number(passed - 1)} more.`
    : `on ${number(passed)} calls of ours. Yours is only shown, as we judge plain values within the exercise’s limits.`;
  return say('solved', 'Right', rest + trouble);
}

function spoken({ lead, rest }: Sentence): string {
  return `${lead} ${rest}`.trim();
}

function watchedSentence(report: Report): Sentence {
  const fate = fateOf(report);
  if (fate !== 'ended') return endingSentence(report);
  if (callCountOf(report) > 0)
    return say('plain', 'Watched, and not judged.', spoken(endingSentence(report)));
  return report.watchedCall === undefined
    ? say('plain', 'Nothing was called.', 'Say which call to watch.')
    : say('plain', 'Nothing was called.', 'The call names none of the program’s functions.');
}

/** The step after the last. */
export function endingSentence(report: Report): Sentence {
  const { recording } = report;
  const { reason, line, message, loop } = recording.ending;
  const calls = counted(callCountOf(report), 'call');
  const fate = fateOf(report);
  if (fate === 'not-run') return say('plain', 'Not run.', whyNoTree(report));
  if (reason === 'crash' && isTooDeep(message))
    return say(
      'fail',
      `It went too deep, after ${calls}.`,
      'Does every call come nearer to a base case?',
    );
  if (reason === 'crash')
    return say('fail', `It crashed${atLine(recording, line)}, after ${calls}.`, message);
  if (fate === 'cut-short') {
    const where = loop ? `It was stuck in the loop${atLine(recording, loop)}. ` : '';
    return say('undo', `It was stopped ${STOPS[reason]}.`, `${where}The tree has ${calls}.`);
  }
  const result = recording.tree?.result;
  if (result === undefined || isNone(result)) return say('plain', `It ended after ${calls}.`, '');
  return say('plain', `It returned ${brief(result, report)}, after ${calls}.`, '');
}

function whyNoTree(report: Report): string {
  const { reason, message } = report.recording.ending;
  if (reason !== 'call') return whyNotRun(report);
  if (usesUndefinedName(message) || /cannot find symbol/.test(message))
    return `The call names something that the program does not have. ${message}`;
  const doesNotParse = /^SyntaxError|expected|illegal start|not a statement/.test(message);
  return doesNotParse ? `The call does not parse. ${message}` : whyNotRun(report);
}

function brief(datum: Datum, report: Report): string {
  return cutTo(LONGEST_ANSWER, spell(datum, languageIn(report)));
}

function failureSentence(report: Report, marks: Marks): Sentence {
  const { recording, verdict, remarks } = report;
  const { call, mismatch, earlier = [] } = marks;
  const { reason, line, message, loop } = marks.ending!;
  const before = earlier.length > 1 ? `${earlier.length} earlier calls` : earlier[0];
  const parts = [
    before && `It is right on that call alone, but not after ${before}.`,
    mismatch && mismatchWords(mismatch, report),
    !mismatch && reason === 'crash' && `It crashed${atLine(recording, line)}. ${message}`,
    verdict === 'unfinished' && `It was stopped ${STOPS[reason]}.`,
    !mismatch && loop && `It was stuck in the loop${atLine(recording, loop)}.`,
    remarks.length > 0 && 'It uses random numbers, so it may not fail on every run.',
  ];
  const rest = parts.filter(Boolean).join(' ');
  return verdict === 'wrong'
    ? say('fail', `Wrong on ${call}.`, rest)
    : say('undo', `Unfinished on ${call}.`, rest);
}

function mismatchWords(mismatch: Mismatch, report: Report): string {
  if (mismatch.kind === 'value') {
    const { returned, expected } = mismatch;
    const lacksList = Array.isArray(expected) && !entriesOf(returned);
    const wanted = lacksList ? 'a list' : brief(expected, report);
    return `It returned ${isNone(returned) ? 'nothing' : brief(returned, report)}, and the answer is ${wanted}.`;
  }
  const { missing, extra, repeated } = mismatch;
  return Object.entries({
    'It lacks': missing,
    'It should not have': extra,
    'It repeats': repeated,
  })
    .filter(([, answers]) => answers.length > 0)
    .map(([name, answers]) => {
      const first = answers.slice(0, MOST_LISTED).map((answer) => brief(answer, report));
      const more = answers.length - first.length;
      return `${name} ${answers.length > 1 ? 'the answers' : 'the answer'} ${listed(more > 0 ? [...first, `${number(more)} more`] : first)}.`;
    })
    .join(' ');
}

export function slipSentence(
  slip: Slip,
  recording: Recording,
  language: ProgramLanguage,
): Sentence {
  const words = new StepWords(recording, language);
  const { name } = slip;
  switch (slip.kind) {
    case 'left-over':
      return say(
        'fail',
        'State was left from an earlier call.',
        `${name} already holds ${words.value(slip.value)} as this one begins.`,
      );
    case 'same-list':
      return say(
        'fail',
        'An answer changed after it was stored.',
        `The ${words.value(slip.before)} in ${name} is now ${words.value(slip.after)}, since it is the same list as ${slip.path}.`,
      );
    case 'left-changed': {
      const difference = words.leftover(name, slip.before, slip.after);
      return say('fail', `${words.call(slip.call)} left ${name} changed.`, difference);
    }
  }
}
