import type { OpenCall } from '../../../../debugger/record/recording.ts';
import { searchOf } from '../../../../debugger/recursion/search.ts';
import { lineAt } from '../figure.ts';
import type { Report } from '../../../../debugger/report.ts';
import { languageIn } from '../../../../debugger/words/recursion.ts';
import { StepWords } from '../../../../debugger/words/steps.ts';

/** Newest first, each with the arguments that it began with. A call is still open as it returns. */
export function openCallsAt(report: Report, step: number): OpenCall[] {
  const search = searchOf(report.recording.tree!);
  const words = new StepWords(report.recording, languageIn(report));
  const { began } = search.tree.calls;
  const path = search.pathTo(search.callAt(step)).reverse();
  return path.map((call, order) => ({
    name: search.functionOf(call).name,
    line:
      lineAt(report, order === 0 ? step : began[path[order - 1]]) ?? search.functionOf(call).line,
    // An endless recursion has thousands of calls, and only the listed ones need their words.
    get variables() {
      const args = search.tellingArgumentsOf(call);
      return args.map(([name, value]) => `${name} = ${words.value(value)}`).join(', ');
    },
    move: began[call],
  }));
}
