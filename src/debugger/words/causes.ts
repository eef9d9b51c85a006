// What is said of a cause, and of the search for its mend.
import { counted, listed, type Sentence } from '../../search/words.ts';
import type { Cause, Moment } from '../explain/cause.ts';
import type { Recording } from '../record/recording.ts';
import type { Report } from '../report.ts';
import { lineName } from './faults.ts';

export function momentSentence(moment: Moment, { cause, recording }: Report): Sentence {
  const { lead } = moment;
  const rest = moment.rest || placeOfMend(cause!, recording);
  return { tone: 'fail', lead, rest, hasCode: true };
}

/** The first hint. It names the place of a change, and does not give the change. */
export function placeOfMend({ lines, mend }: Cause, recording: Recording): string {
  const names = listed(lines.map((line) => lineName(recording, line)));
  if (!mend) return '';
  const change = mend.isAddition
    ? `One small addition, near ${names},`
    : `A small change at ${names}`;
  return `${change} makes it pass every trial.`;
}

export function searchProgress(editsTried: number): string {
  return `Looking for a small change that cures it: ${editsTried} tried`;
}

/** Why no line is shown as the bug of a program that has one. */
export function whyNoMend({ search, noTrace, isPending, ourError }: Report): string {
  if (isPending) return 'We had not finished looking for its cause.';
  if (ourError)
    return `Our search for the cause broke down, which is no fault of yours: ${ourError}`;
  if (!search) return '';
  const tried = counted(search.editsTried, 'small change');
  if (search.isStopped) return `You stopped the search for a cure, after ${tried}.`;
  const outcome =
    search.editsTried > 0
      ? `We tried ${tried}, and none cures it.`
      : 'We found no small change that cures it.';
  return noTrace === 'varies' ? `It made other moves when we ran it again. ${outcome}` : outcome;
}
