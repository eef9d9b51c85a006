import type { Frame } from '../../search/frame.ts';
import { listed, say, type Sentence } from '../../search/words.ts';
import { cellName, digitsOf, EMPTY, sizeOf, symbolOf, type Board } from '../../sudoku/board.ts';
import type { Blame, Outlook } from '../../sudoku/outlook.ts';
import { conflictsOf } from '../../sudoku/rules.ts';
import { UNITS } from '../../sudoku/units.ts';
import { withArticle } from '../../sudoku/words.ts';
import type { Comparison } from '../address/place.ts';
import { overlayAt, type Scene } from '../board/scene.ts';

/** Two digits for one cell, and what the searches have found so far. */
export interface Compared {
  cell: number;
  pair: [number, number];
  /** Index 0 is the digit 1. */
  outlooks: Outlook[];
  isSearching: boolean;
  blame: Blame;
}

/** The cell that was picked if it is empty, else the solver's own, else the first empty one. */
export function comparedCell({ cell }: Comparison, { board, calls }: Frame): number | null {
  const candidates = [cell ?? -1, calls.at(-1)?.cell ?? -1, board.indexOf(EMPTY)];
  return candidates.find((candidate) => board[candidate] === EMPTY) ?? null;
}

/** The digits that were picked, or else the two that teach most: at best, legal ones that differ. */
export function pairOf(
  comparison: Comparison,
  frame: Frame,
  outlooks: Outlook[],
): [number, number] {
  const { board, event } = frame;
  const cell = comparedCell(comparison, frame)!;
  if (comparison.digits && (comparison.cell ?? cell) === cell) return comparison.digits;

  const interest: Outlook[] = ['doomed', 'completes', 'unknown', 'invalid'];
  const outlook = (digit: number): Outlook => outlooks[digit - 1];
  const ranked = digitsOf(sizeOf(board)).sort(
    (a, b) =>
      interest.indexOf(outlook(a)) - interest.indexOf(outlook(b)) ||
      conflictsOf(board, cell, b).length - conflictsOf(board, cell, a).length,
  );
  // The digit that the solver is checking here belongs in the pair.
  const first = event?.type === 'check' && event.cell === cell ? event.digit : ranked[0];
  const others = ranked.filter((digit) => digit !== first);
  return [first, others.find((digit) => outlook(digit) !== outlook(first)) ?? others[0]];
}

/** A digit held over a cell, with all three of its checks. */
export function placementMarks(
  board: Board,
  cell: number,
  digit: number,
  outlook: Outlook,
): Partial<Scene> {
  const conflicts = conflictsOf(board, cell, digit);
  return {
    focus: { cell, digit, outlook, state: conflicts.length ? 'refused' : 'trying' },
    overlays: UNITS.map((unit) =>
      overlayAt(
        unit,
        cell,
        board,
        conflicts.every((c) => c.unit !== unit),
      ),
    ),
    conflicts: [...new Set(conflicts.map((conflict) => conflict.cell))],
  };
}

/** "Its row and box already have a 3, at r1c2." */
export function conflictsText(board: Board, cell: number, digit: number): string {
  const conflicts = conflictsOf(board, cell, digit);
  const units = [...new Set(conflicts.map(({ unit }) => unit))];
  const cells = [...new Set(conflicts.map(({ cell }) => cellName(cell, sizeOf(board))))];
  const have = units.length > 1 ? 'have' : 'has';
  return `Its ${listed(units)} already ${have} ${withArticle(symbolOf(digit))}, at ${listed(cells)}.`;
}

const ALONE: Record<Outlook, string> = {
  invalid: 'breaks a rule at once',
  doomed: 'is legal but has no solution',
  completes: 'leads to a solution',
  unknown: 'is legal, with its outcome unknown',
};

/** How two digits differ. */
export function contrastOf(cell: string, pair: [number, number], outlooks: Outlook[]): Sentence {
  const [a, b] = pair.map(symbolOf);
  const [first, second] = pair.map((digit) => outlooks[digit - 1]);
  const kinds = new Set([first, second]);
  const bothLegal = `${a} and ${b} are both legal in ${cell}`;

  if (kinds.has('doomed') && kinds.has('completes')) {
    const right = first === 'completes' ? a : b;
    return say(
      'plain',
      `${bothLegal}, but only ${right} leads to a solution.`,
      'The three checks cannot tell them apart.',
    );
  }
  if (kinds.size === 2) {
    const lead = `In ${cell}, ${a} ${ALONE[first]}, while ${b} ${ALONE[second]}.`;
    const rest = kinds.has('invalid')
      ? 'The checks catch only broken rules.'
      : 'The three checks cannot tell them apart.';
    return say('plain', lead, rest);
  }
  const [lead, rest] = {
    invalid: [
      `${a} and ${b} both break a rule in ${cell}.`,
      'A correct solver refuses each at once, and never guesses it.',
    ],
    doomed: [`${bothLegal}, and both are wrong.`, 'The three checks do not show that.'],
    completes: [`${bothLegal}, and each leads to a solution.`, 'So this board has more than one.'],
    unknown: [`${bothLegal}.`, 'The three checks do not show whether either leads to a solution.'],
  }[first];
  return say('plain', lead, rest);
}
