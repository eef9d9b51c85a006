// The usual slips of backtracking. Each is a fact of the run, and is only looked for in a run that failed.
import { RETURN } from '../record/call-tree.ts';
import { entriesOf, isSameDatum, type Datum } from '../record/datum.ts';
import { sequenceOf } from './difference.ts';
import type { History } from './history.ts';
import type { Search } from './search.ts';

/** A failing call is small, so one of these shows early or not at all. */
const MOST_VERSIONS = 2000;

export type Slip = { step: number; name: string } & (
  | { kind: 'left-over'; value: Datum }
  | { kind: 'same-list'; path: string; before: Datum; after: Datum }
  | { kind: 'left-changed'; call: number; before: Datum; after: Datum }
);

export function slipIn(search: Search, followsOtherCalls: boolean): Slip | undefined {
  if (followsOtherCalls) return leftOver(search);
  return sameList(search) ?? leftChanged(search);
}

/** Something that the run changes was not empty at its first call. */
function leftOver(search: Search): Slip | undefined {
  for (const history of [...search.withRole('answers'), ...search.withRole('changing')]) {
    const state = history.at(1);
    if (state && state.size > 0)
      return { kind: 'left-over', step: 1, name: history.name, value: state.value };
  }
}

/** A stored answer changed, and had the same value as another variable both before and after. */
function sameList(search: Search): Slip | undefined {
  const { answers, histories } = search;
  for (let version = 1; answers && version < Math.min(answers.length, MOST_VERSIONS); version++) {
    const old = entriesOf(answers.state(version - 1)!.value) ?? [];
    const now = entriesOf(answers.state(version)!.value) ?? [];
    const at = old.findIndex((entry, at) => at < now.length && !isSameDatum(entry, now[at]));
    if (at < 0) continue;
    const step = answers.versions.step[version];
    // One line changes them both, and either may be reported first.
    const changesAlike = (other: History): boolean =>
      [step - 1, step, step + 1].some((near) => {
        const own = other.versionAt(near);
        const values = [own - 1, own].map((each) => other.state(each)?.value ?? null);
        return other.versions.step[own] === near && isSameDatum(values, [old[at], now[at]]);
      });
    const path = histories.find(changesAlike)?.name;
    if (path)
      return { kind: 'same-list', step, name: answers.name, path, before: old[at], after: now[at] };
  }
}

/** A call that did not succeed ended with a shared list otherwise than it began, and no caller mended that. */
function leftChanged(search: Search): Slip | undefined {
  const { calls, steps } = search.tree;
  const shared = [...search.withRole('path'), ...search.withRole('changing')].filter(
    (history) => history !== search.printed && sequenceOf(history.state(0)!.value),
  );
  const leavesChanged = (history: History, call: number): boolean =>
    !history.isSame(history.versionAt(calls.began[call]), history.versionAt(calls.ended[call]));

  for (let step = 1; step <= Math.min(search.stepCount, MOST_VERSIONS); step++) {
    const call = steps.call[step - 1];
    if (steps.kind[step - 1] !== RETURN || search.returnedBy(call) === true) continue;
    const outermost = search.pathTo(call)[0];
    const isMended = (history: History): boolean =>
      search.hasEnded(outermost, Infinity) && !leavesChanged(history, outermost);
    const history = shared.find((each) => leavesChanged(each, call) && !isMended(each));
    const before = history?.at(calls.began[call])?.value;
    if (history && before !== undefined) {
      const after = history.at(step)!.value;
      return { kind: 'left-changed', step, name: history.name, call, before, after };
    }
  }
}
