/** The textbook 9×9 solver on a plain array, which records nothing. It fills the board in place. */
export function solvePlainly(board: number[], from = 0): boolean {
  const cell = board.indexOf(0, from);
  if (cell < 0) return true;
  for (let digit = 1; digit <= 9; digit++) {
    if (!fits(board, Math.floor(cell / 9), cell % 9, digit)) continue;
    board[cell] = digit;
    if (solvePlainly(board, cell + 1)) return true;
    board[cell] = 0;
  }
  return false;
}

function fits(board: number[], row: number, column: number, digit: number): boolean {
  for (let i = 0; i < 9; i++) if (board[row * 9 + i] === digit) return false;
  for (let i = 0; i < 9; i++) if (board[i * 9 + column] === digit) return false;
  const corner = (row - (row % 3)) * 9 + column - (column % 3);
  for (let r = 0; r < 3; r++) {
    for (let c = 0; c < 3; c++) if (board[corner + r * 9 + c] === digit) return false;
  }
  return true;
}
