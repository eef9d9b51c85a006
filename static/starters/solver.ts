function solveSudoku(board: string[][]): void {
  solve(board, 0);
}

function solve(board: string[][], at: number): boolean {
  if (at === 81) return true;
  const [r, c] = [Math.floor(at / 9), at % 9];
  if (board[r][c] !== '.') return solve(board, at + 1);
  for (const digit of '123456789') {
    if (fits(board, r, c, digit)) {
      board[r][c] = digit;
      if (solve(board, at + 1)) return true;
      board[r][c] = '.';
    }
  }
  return false;
}

function fits(board: string[][], r: number, c: number, digit: string): boolean {
  const [top, left] = [r - (r % 3), c - (c % 3)];
  for (let k = 0; k < 9; k++) {
    const inBox = board[top + Math.floor(k / 3)][left + (k % 3)];
    if ([board[r][k], board[k][c], inBox].includes(digit)) return false;
  }
  return true;
}
