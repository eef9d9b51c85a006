function solveSudoku(board: string[][]): void {
  solve(board, 0);
}

function solve(board: string[][], at: number): boolean {
  if (at === 81) return true;
  const [r, c] = [Math.floor(at / 9), at % 9];
  if (board[r][c] !== '.') return solve(board, at + 1);
  for (const digit of '123456789') {
    if (fits(board, r, c, digit)) {
      // To do: choose. Write the digit in the cell.
      // To do: explore. If the rest can be solved, return true.
      // To do: unchoose. Empty the cell again.
    }
  }
  return false;
}

function fits(board: string[][], r: number, c: number, digit: string): boolean {
  // To do: return false if the row, the column or the box has the digit.
  return true;
}
