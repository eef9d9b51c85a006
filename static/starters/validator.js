function isValidSudoku(board) {
  const seen = new Set();
  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      const digit = board[r][c];
      if (digit === '.') continue;
      const box = Math.floor(r / 3) * 3 + Math.floor(c / 3);
      for (const unit of [`row ${r}`, `column ${c}`, `box ${box}`]) {
        if (seen.has(`${digit} in ${unit}`)) return false;
        seen.add(`${digit} in ${unit}`);
      }
    }
  }
  return true;
}
