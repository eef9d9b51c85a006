// What each variable is for follows from what the run did with it, and never from its name.
import { CALL, PRINTED, RETURN, type CallTree } from '../record/call-tree.ts';
import { entriesOf, isSameDatum } from '../record/datum.ts';
import type { History } from './history.ts';

/**
 * A `path` is put back as it was, and `answers` only grows. A `passed` one differs from call to call,
 * but no line changes it. Of one that is only `changing` we claim nothing.
 */
export type Role = 'fixed' | 'passed' | 'path' | 'answers' | 'changing';

export function rolesOf(tree: CallTree, histories: History[]): Map<History, Role> {
  const roles = new Map(histories.map((history) => [history, plainRoleOf(history, tree)]));
  const growing = histories.filter((history) => gathersAnswers(history, tree));
  const isResult = (history: History): boolean =>
    tree.result !== undefined && isSameDatum(history.state(history.length - 1)!.value, tree.result);
  const answers = growing.find(isResult) ?? growing.at(0);
  if (answers) roles.set(answers, 'answers');
  return roles;
}

function plainRoleOf(history: History, tree: CallTree): Role {
  let isChanged = false;
  for (let version = 0; version < history.length; version++) {
    if (!history.isStep(version)) continue;
    isChanged = true;
    const call = tree.steps.call[history.versions.step[version] - 1];
    if (history.isSame(version, history.versionAt(tree.calls.began[call]))) return 'path';
  }
  if (isChanged || history.name === PRINTED) return 'changing';
  return history.length === 1 ? 'fixed' : 'passed';
}

/** A path with no undo only grows too, but each of its entries is followed by a call. */
function gathersAnswers(history: History, { steps }: CallTree): boolean {
  const { step, size } = history.versions;
  if (!entriesOf(history.state(0)!.value)) return false;
  let endsCall = false;
  for (let version = 0; version < history.length; version++) {
    if (!history.isStep(version)) continue;
    const growth = size[version] - (size[version - 1] ?? 0);
    if (growth < 0) return false;
    let next = step[version];
    while (!endsCall && steps.kind[next] > CALL) next++;
    endsCall ||= growth > 0 && steps.kind[next] === RETURN;
  }
  return endsCall;
}
