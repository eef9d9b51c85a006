// Every small edit of a file. None knows what the program is for.
import { count } from '../../../sudoku/lists.ts';
import { applied, changeOf, replacing, type Change, type Rule, type Splice } from '../edit.ts';
import type { Source } from '../source.ts';
import { functionAround, statementAround, type Node } from '../syntax.ts';
import * as constants from './constants.ts';
import { callGuard, loopGuard } from './guards.ts';
import { mirror, mirrors } from './mirrors.ts';
import * as names from './names.ts';
import * as operators from './operators.ts';
import * as siblings from './siblings.ts';
import * as statements from './statements.ts';
import * as wrappings from './wrappings.ts';

const MOST_REPEATS = 4;

/** The rules, from those that change the least to those that change the most. */
const RULES: Rule[][] = [
  [
    inPlace(operators.nearOperator),
    inPlace(constants.usualNumber),
    inPlace(constants.nextNumber),
    inPlace(constants.nextString),
    inPlace(constants.oppositeTruth),
    inPlace(operators.equalsSign),
    inPlace(operators.otherDivision),
    inPlace(operators.withoutEffect),
    inPlace(operators.swappedParts),
    inPlace(names.called),
    inPlace(wrappings.scaledQuotient),
    inPlace(wrappings.negated),
    statements.usedResult,
    statements.otherKeyword,
    statements.reindented,
  ],
  [
    inPlace(constants.otherString),
    inPlace(names.otherFunction),
    inPlace(wrappings.unwrapped),
    inPlace(wrappings.copiedWhereStored),
    inPlace(wrappings.nested),
    inPlace(wrappings.testedForNothing),
    inPlace(siblings.analogous),
    inPlace(siblings.neighboursValue),
    statements.otherJump,
    statements.addedJump,
    statements.addedStep,
    statements.sorted,
    mirror,
  ],
  [
    inPlace(names.otherVariable),
    inPlace(constants.otherNumber),
    inPlace(operators.swappedNames),
    inPlace(wrappings.offByOne),
    inPlace(wrappings.copied),
    inPlace(wrappings.converted),
    statements.moved,
    statements.reset,
    mirrors,
  ],
  [
    inPlace(operators.farOperator),
    inPlace(operators.regrouped),
    inPlace(wrappings.idiom),
    inPlace(wrappings.otherArguments),
    inPlace(names.variableForConstant),
    inPlace(names.entryForIndex),
    inPlace(names.numberForVariable),
    inPlace(siblings.borrowed),
    statements.deleted,
  ],
  [
    loopGuard,
    callGuard,
    inPlace(wrappings.scaled),
    inPlace(siblings.siblingTest),
    siblings.siblingStatement,
  ],
  [inPlace(names.variableOfOtherRole), inPlace(wrappings.withTerm), inPlace(siblings.boundedTest)],
];

export interface Edit {
  /** The whole file, edited. */
  text: string;
  /** The lines that it changes, as they were numbered before. */
  lines: number[];
  /** Its rule's place in the list. */
  size: number;
}

export function editsOf(source: Source): Edit[] {
  const edits = new Map<string, Edit>();
  function add({ splices, places }: Change, size: number): void {
    const text = applied(source.text, splices);
    const lines = [...new Set(places.map(({ from }) => source.lineOf(from)))];
    if (text !== source.text && (edits.get(text)?.size ?? Infinity) > size)
      edits.set(text, { text, lines, size });
  }
  for (const [size, rules] of RULES.entries())
    for (const rule of rules) {
      const changes = source.nodes.flatMap((node) => rule(node, source));
      for (const change of changes) add(change, size);
      for (const change of repeated(changes)) add(change, Math.max(size + 2, 3));
    }
  return [...edits.values()];
}

/** A rule that gives other texts for a node. */
function inPlace(textsFor: (node: Node, source: Source) => string[]): Rule {
  return (node, source) =>
    textsFor(node, source).map((text) => changeOf(node, replacing(node, text)));
}

/** The same change at every place where it can be made, in one statement or in one function. */
function repeated(changes: Change[]): Change[] {
  const groups = new Map<string, Change[]>();
  for (const change of changes) {
    const [{ from, to, text }] = change.splices;
    const [node] = change.places;
    if (from !== node.from || to !== node.to) continue;
    const how = `${node.type} ${differenceOf(node.text, text)}`;
    const context = node.parts.length > 0 ? node.text : node.parent!.text;
    const keys = [`${statementAround(node).from} ${how}`, `${context} ${how}`];
    if (node.kind !== 'name') keys.push(`in ${functionAround(node)?.from} ${how}`);
    for (const key of keys) groups.set(key, [...(groups.get(key) ?? []), change]);
  }
  return [...groups.values()]
    .filter((group) => group.length > 1 && group.length <= MOST_REPEATS && areApart(group))
    .map((group) => ({
      splices: group.map(narrowed),
      places: group.flatMap(({ places }) => places),
    }));
}

/** Only the letters that differ, so that two changes within one expression need not overlap. */
function narrowed({ splices: [{ from, to, text }], places: [node] }: Change): Splice {
  const shorter = Math.min(text.length, node.text.length);
  let head = 0;
  while (head < shorter && text[head] === node.text[head]) head++;
  let tail = 0;
  while (head + tail < shorter && text.at(-tail - 1) === node.text.at(-tail - 1)) tail++;
  return { from: from + head, to: to - tail, text: text.slice(head, text.length - tail) };
}

function areApart(changes: Change[]): boolean {
  const splices = changes.map(narrowed).sort((a, b) => a.from - b.from);
  return splices.every(({ from }, at) => at === 0 || from >= splices[at - 1].to);
}

/** The words and signs that one text has and the other lacks. */
function differenceOf(before: string, after: string): string {
  const [old, now] = [before, after].map((text): string[] => text.match(/\w+|[^\w\s]+/g) ?? []);
  const times = (words: string[], word: string): number => count(words, (each) => each === word);
  const lost = [...new Set(old)].filter((word) => times(old, word) > times(now, word));
  const gained = [...new Set(now)].filter((word) => times(now, word) > times(old, word));
  return lost.length + gained.length > 0 ? `${lost} ${gained}` : `${before} ${after}`;
}
