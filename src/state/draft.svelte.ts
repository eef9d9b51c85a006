import { toLine, type Board } from '../sudoku/board.ts';

/** A board being edited, with undo and redo. It outlives the editor, so closing that loses nothing. */
export class Draft {
  private versions: Board[];
  private index = $state(0);

  constructor(original: Board) {
    this.versions = $state.raw([original]);
  }

  get board(): Board {
    return this.versions[this.index];
  }

  get canUndo(): boolean {
    return this.index > 0;
  }

  get canRedo(): boolean {
    return this.index < this.versions.length - 1;
  }

  change(board: Board): void {
    if (toLine(board) === toLine(this.board)) return;
    this.versions = [...this.versions.slice(0, this.index + 1), board];
    this.index++;
  }

  undo(): void {
    if (this.canUndo) this.index--;
  }

  redo(): void {
    if (this.canRedo) this.index++;
  }
}
