// The sentence for each step of a tree of calls. It claims no more than the run has shown.
import { capitalised, counted, number, say, type Sentence } from '../../search/words.ts';
import type { ProgramLanguage } from '../languages.ts';
import { CALL, RETURN, YIELDED } from '../record/call-tree.ts';
import { NONE } from '../record/columns.ts';
import { isNone, type Datum } from '../record/datum.ts';
import type { Recording } from '../record/recording.ts';
import { differenceOf, type Difference, type Way } from '../recursion/difference.ts';
import type { History } from '../recursion/history.ts';
import { searchOf, type Search } from '../recursion/search.ts';
import { actor, lineName } from './faults.ts';
import { cutTo, spell } from './values.ts';

const LONGEST_VALUE = 32;
const LONGEST_ARGUMENT = 18;

export class StepWords {
  private readonly search: Search;
  private readonly recording: Recording;
  private readonly language: ProgramLanguage;

  constructor(recording: Recording, language: ProgramLanguage) {
    this.search = searchOf(recording.tree!);
    this.recording = recording;
    this.language = language;
  }

  value(datum: Datum, longest: number = LONGEST_VALUE): string {
    return cutTo(longest, spell(datum, this.language));
  }

  /** Such as `search(1, 4)`. An argument that does not tell it from other calls is left out. */
  call(call: number): string {
    const { search } = this;
    const all = search.argumentsOf(call);
    const telling = search.callCount > 1 ? search.tellingArgumentsOf(call) : all;
    const args = all.map(([name, value]) => {
      const isShown = telling.some(([other]) => other === name);
      return isShown ? this.value(value, LONGEST_ARGUMENT) : name;
    });
    return `${search.functionOf(call).name}(${args.join(', ')})`;
  }

  /** For a step from 1 to the last. */
  sentence(step: number, marksRepeats: boolean): Sentence {
    const { search } = this;
    const kind = search.tree.steps.kind[step - 1];
    const { lead, rest, tone } =
      kind === CALL
        ? this.beginning(step, marksRepeats)
        : kind === RETURN
          ? this.ending(step)
          : this.change(step, search.histories[kind]);
    const printed = this.printedAt(step);
    return say(tone, lead, printed ?? rest);
  }

  /** How a call has left a variable. Of a large one, only a part that differs is named. */
  leftover(name: string, before: Datum, after: Datum): string {
    const difference = differenceOf(before, after);
    const back = differenceOf(after, before);
    if (difference.kind !== 'set' || back.kind !== 'set')
      return `It began with ${this.value(before)}, and returns with ${this.value(after)}.`;
    const part = this.part(name, difference.way);
    return `${part} was ${this.value(back.value)} when it began, and is ${this.value(difference.value)} as it returns.`;
  }

  private part(name: string, way: Way): string {
    return name + way.map((key) => `[${this.value(key)}]`).join('');
  }

  private printedAt(step: number): string | null {
    const { printed } = this.search;
    const version = printed?.versionAt(step) ?? NONE;
    if (printed?.versions.step[version] !== step) return null;
    const text = String(printed.addedIn(version)).replace(/\s+/g, ' ');
    return `The program has just printed “${cutTo(LONGEST_VALUE, text)}”.`;
  }

  private beginning(step: number, marksRepeats: boolean): Sentence {
    const { search } = this;
    const { steps, calls } = search.tree;
    const call = search.callAt(step);
    const line = steps.line[step - 1];
    const lead = line
      ? `${actor(this.recording, line)} calls ${this.call(call)}.`
      : `${this.call(call)} is called.`;
    const first = marksRepeats ? search.firstAlikeOf(call) : call;
    if (first < call)
      return say('guess', lead, `The same call was made at step ${number(calls.began[first])}.`);

    const choice = search.choiceOf(call);
    if (choice?.kind === 'added')
      return say('guess', lead, `Explore: ${search.lead} has gained ${this.list(choice.entries)}.`);
    const before = search.histories[steps.kind[step - 2]];
    const isChosen = before && search.moveAt(before, step - 1) === 'choose';
    if (isChosen)
      return say('guess', lead, `Explore: it goes on with that change of ${before.name}.`);
    const open = calls.depth[call] + 1;
    return say('guess', lead, `${counted(open, 'call is', 'calls are')} open.`);
  }

  private ending(step: number): Sentence {
    const { search } = this;
    const call = search.callAt(step);
    const returned = search.returnedBy(call);
    if (returned === undefined)
      return say('plain', `${this.call(call)} ends early.`, 'An error or its caller has ended it.');
    const lead = `${this.call(call)} returns${isNone(returned) ? '' : ` ${this.value(returned)}`}.`;
    const isLeaf = search.callsBelow(call) === 0;
    const line = search.tree.steps.line[search.tree.calls.began[call] - 1];
    const back = line ? `The program goes on at ${lineName(this.recording, line)}.` : '';
    switch (search.outcomeOf(call, step)) {
      case 'found':
        return say('solved', lead, back);
      case 'failed':
        return say('undo', lead, `${isLeaf ? 'It is a dead end.' : 'It led nowhere.'} ${back}`);
      default:
        return say('plain', lead, back);
    }
  }

  private change(step: number, history: History): Sentence {
    const { search } = this;
    const { name } = history;
    const version = history.versionAt(step);
    const before = history.state(version - 1);
    const after = history.state(version)!;
    const added = history.addedIn(version);
    const difference: Difference =
      added !== undefined
        ? { kind: 'added', entries: [added] }
        : before
          ? differenceOf(before.value, after.value)
          : { kind: 'other' };
    const who = actor(this.recording, search.lineAt(step));
    const lead = `${who} ${this.deed(difference, name, after.value)}.`;
    const isWhole = spell(after.value, this.language).length <= LONGEST_VALUE;
    const now = `${name} is now ${this.value(after.value)}.`;

    if (history === search.answers && after.size > (before?.size ?? 0))
      return say('solved', lead, `That makes ${number(after.size)}.`);
    const move = search.moveAt(history, step);
    if (!move) return say('plain', lead, isWhole && difference.kind !== 'other' ? now : '');
    if (move === 'choose')
      return say('guess', lead, isWhole ? `Choose: ${now}` : 'That is a choice.');
    const start = history.versionAt(search.tree.calls.began[search.callAt(step)]);
    const rest = history.isSame(version, start)
      ? `${name} is back as this call found it.`
      : `it goes back towards what this call found.`;
    return say('undo', lead, `${capitalised(move)}: ${rest}`);
  }

  private deed(difference: Difference, name: string, after: Datum): string {
    switch (difference.kind) {
      case 'added': {
        const entries = this.list(difference.entries);
        return name === YIELDED ? `yields ${entries}` : `adds ${entries} to ${name}`;
      }
      case 'removed':
        return `takes ${this.list(difference.entries)} out of ${name}`;
      case 'set':
        return `sets ${this.part(name, difference.way)} to ${this.value(difference.value)}`;
      case 'swapped':
        return `swaps ${difference.entries.map((each) => this.value(each)).join(' and ')} in ${name}`;
      case 'other':
        return typeof after === 'object' && after !== null
          ? `changes ${name}`
          : `sets ${name} to ${this.value(after)}`;
    }
  }

  private list(entries: Datum[]): string {
    return cutTo(LONGEST_VALUE, entries.map((entry) => spell(entry, this.language)).join(', '));
  }
}
