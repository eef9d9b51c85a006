// A recursion, read as a search: its path, its choices and its answers, as far as the run shows any.
import { range } from 'd3';
import type { CallTree } from '../record/call-tree.ts';
import { NONE } from '../record/columns.ts';
import { entriesOf, isSameDatum, isSet, isSimple, type Datum } from '../record/datum.ts';
import { changedParts, differenceOf, sequenceOf, type Difference } from './difference.ts';
import type { History } from './history.ts';
import { Recursion, type Argument } from './recursion.ts';
import { rolesOf, type Role } from './roles.ts';

/** How many calls are looked at, to see whether an argument is built up from call to call. */
const SAMPLE = 300;

/** `plain` is any call that has ended, where the run does not show what it was for. */
export type Outcome = 'open' | 'found' | 'failed' | 'plain';

export interface Answer {
  value: Datum;
  step: number;
}

const known = new WeakMap<CallTree, Search>();

export function searchOf(tree: CallTree): Search {
  if (!known.has(tree)) known.set(tree, new Search(tree));
  return known.get(tree)!;
}

export class Search extends Recursion {
  readonly roles: Map<History, Role>;
  /** The list or text that tells one call from another. */
  readonly lead: string | undefined;
  readonly hasPath: boolean;
  readonly answers: History | undefined;
  /** For each call, the step of the first answer that it gained itself, and of the first in or below it. */
  private readonly ownAnswerAt: Int32Array;
  private readonly answerAt: Int32Array;
  private readonly saysYesOrNo: boolean;
  private firstAlike?: Int32Array;

  constructor(tree: CallTree) {
    super(tree);
    this.roles = rolesOf(tree, this.histories);
    const paths = this.withRole('path');
    this.lead = leadAmong(paths) ?? this.builtUpArgument();
    this.hasPath = paths.length > 0 || this.lead !== undefined;
    // A search that keeps no answers may print them.
    if (this.hasPath && this.printed && this.withRole('answers').length === 0)
      this.roles.set(this.printed, 'answers');
    [this.answers] = this.withRole('answers');
    this.saysYesOrNo =
      this.callCount > 0 && typeof this.returnedBy(this.firstToEnd()) === 'boolean';
    this.ownAnswerAt = new Int32Array(this.callCount);
    this.answerAt = new Int32Array(this.callCount);
    if (this.answers) this.markAnswers(this.answers);
  }

  withRole(role: Role): History[] {
    return this.histories.filter((history) => this.roles.get(history) === role);
  }

  outcomeOf(call: number, step: number): Outcome {
    if (!this.hasEnded(call, step)) return 'open';
    if (this.answerAt[call] > 0) return 'found';
    const returned = this.returnedBy(call);
    if (!this.hasPath || returned === undefined) return 'plain';
    if (this.answers) return 'failed';
    if (!this.saysYesOrNo) return 'plain';
    return returned === true ? 'found' : 'failed';
  }

  hasOwnAnswer(call: number, step: number): boolean {
    return this.ownAnswerAt[call] > 0 && this.ownAnswerAt[call] <= step;
  }

  /** As it was when the call began. */
  leadOf(call: number): Datum | undefined {
    const own = this.argumentsOf(call).find(([name]) => name === this.lead);
    return own ? own[1] : this.historyOf(this.lead ?? '')?.at(this.tree.calls.began[call])?.value;
  }

  /** How a call's lead differs from its caller's. */
  choiceOf(call: number): Difference | null {
    const caller = this.tree.calls.caller[call];
    const before = caller === NONE ? undefined : this.leadOf(caller);
    const after = this.leadOf(call);
    if (before === undefined || after === undefined || isSameDatum(before, after)) return null;
    return differenceOf(before, after);
  }

  /** Those that tell it from other calls. What gathers the answers does not. */
  tellingArgumentsOf(call: number): Argument[] {
    const { varies } = this.functionOf(call);
    return this.argumentsOf(call).filter(([name, value], at) => {
      const role = this.roles.get(this.historyOf(name)!);
      return varies[at] && (name === this.lead || isSimple(value) || role === 'passed');
    });
  }

  /** Whether a change of a path leads away from the value that its call began with, or back to it. */
  moveAt(history: History, step: number): 'choose' | 'unchoose' | null {
    if (this.roles.get(history) !== 'path') return null;
    const version = history.versionAt(step);
    const start = history.at(this.tree.calls.began[this.callAt(step)]);
    const distances = [version - 1, version].map((each) => {
      const state = history.state(each);
      if (!start || !state) return 0;
      return changedParts(start.value, state.value).length + Math.abs(state.size - start.size);
    });
    if (distances[0] === distances[1]) return null;
    return distances[1] > distances[0] ? 'choose' : 'unchoose';
  }

  /** The latest answers at a step, oldest first. One that has since been changed is shown as it is now. */
  answersAt(step: number, most: number): Answer[] {
    const history = this.answers;
    const now = history?.at(step);
    if (!history || !now) return [];
    const { versions } = history;
    const current = isSet(now.value) ? [] : (entriesOf(now.value) ?? []);
    const answers: Answer[] = [];
    let left = now.size;
    for (let version = history.versionAt(step); left > 0 && answers.length < most; version--) {
      const before = versions.size[version - 1] ?? 0;
      const gained = before < left ? this.gainedIn(history, version) : [];
      for (; left > before && answers.length < most; left--) {
        const value = current[left - 1] ?? gained[left - 1 - before] ?? { text: '…' };
        answers.unshift({ value, step: versions.step[version] });
      }
    }
    return answers;
  }

  /** The first call of the same function with the same arguments. It may be this one. */
  firstAlikeOf(call: number): number {
    return (this.firstAlike ??= this.findAlike())[call];
  }

  /** Calls with the same arguments are only the same work if they share no path or answers. */
  get repeatCount(): number {
    if (this.hasPath || this.answers) return 0;
    let count = 0;
    for (let call = 0; call < this.callCount; call++) if (this.firstAlikeOf(call) < call) count++;
    return count;
  }

  private gainedIn(history: History, version: number): Datum[] {
    const added = history.addedIn(version);
    if (added !== undefined) return [added];
    const { value } = history.state(version)!;
    const before = history.state(version - 1);
    if (!isSet(value)) return entriesOf(value)?.slice(before?.size ?? 0) ?? [];
    const old = entriesOf(before?.value ?? []) ?? [];
    return entriesOf(value)!.filter((entry) => !old.some((other) => isSameDatum(entry, other)));
  }

  private markAnswers(history: History): void {
    const { step, size } = history.versions;
    for (let version = 0; version < history.length; version++) {
      const isNew = history === this.printed || history.isStep(version);
      if (!isNew || size[version] <= (size[version - 1] ?? 0)) continue;
      let call = this.callBefore(step[version]);
      this.ownAnswerAt[call] ||= step[version];
      for (; call !== NONE && !this.answerAt[call]; call = this.tree.calls.caller[call])
        this.answerAt[call] = step[version];
    }
  }

  private firstToEnd(): number {
    return Math.max(
      0,
      this.tree.calls.ended.findIndex((step) => step !== NONE),
    );
  }

  /** A list or a text that each call passes on as it got it, or with more at its end. */
  private builtUpArgument(): string | undefined {
    const { caller } = this.tree.calls;
    const calls = range(Math.min(SAMPLE, this.callCount)).filter((call) => caller[call] !== NONE);
    const sequenceIn = (call: number, name: string): Datum[] | null =>
      sequenceOf(this.argumentsOf(call).find(([other]) => other === name)?.[1] ?? null);
    const growthIn = (call: number, name: string): number => {
      const before = sequenceIn(caller[call], name);
      const after = sequenceIn(call, name);
      const extendsIt = before && after && isSameDatum(before, after.slice(0, before.length));
      return extendsIt ? after.length - before.length : NONE;
    };
    return this.tree.functions[0]?.parameters.find((name) => {
      const role = this.roles.get(this.historyOf(name)!) ?? 'passed';
      const growths = role === 'passed' ? calls.map((call) => growthIn(call, name)) : [];
      return !growths.includes(NONE) && growths.some((growth) => growth > 0);
    });
  }

  private findAlike(): Int32Array {
    const { calls, functions } = this.tree;
    const passed = functions.map(({ parameters }) =>
      this.withRole('passed').filter(({ name }) => parameters.includes(name)),
    );
    const firsts = new Map<string | number, number>();
    return calls.args.map((args, call) => {
      let key: string | number = args * functions.length + calls.function[call];
      for (const history of passed[calls.function[call]])
        key = `${key} ${history.versions.value[history.versionAt(calls.began[call])]}`;
      if (!firsts.has(key)) firsts.set(key, call);
      return firsts.get(key)!;
    });
  }
}

/** A list or a text that grows and shrinks is the best lead, and then a list that is rearranged. */
function leadAmong(paths: History[]): string | undefined {
  const sequences = paths.filter((history) => {
    const { value } = history.state(0)!;
    return sequenceOf(value) !== null && !isSet(value);
  });
  const changesSize = ({ versions: { size } }: History): boolean =>
    size.some((each) => each !== size[0]);
  const isFlat = (history: History): boolean =>
    sequenceOf(history.state(0)!.value)!.every(
      (entry) => isSimple(entry) && typeof entry !== 'boolean',
    );
  return (sequences.find(changesSize) ?? sequences.find(isFlat))?.name;
}
