// The three solvers. README.md explains the sections and tags.

// == program ==
class Main {
  static final int SIZE = 9;
  static final int BOX_ROWS = 3;
  static final int BOX_COLS = 3;
  static final int EMPTY = 0;

  static final int[][] PUZZLE = {
    {5, 3, 0, 0, 7, 0, 0, 0, 0},
    {6, 0, 0, 1, 9, 5, 0, 0, 0},
    {0, 9, 8, 0, 0, 0, 0, 6, 0},
    {8, 0, 0, 0, 6, 0, 0, 0, 3},
    {4, 0, 0, 8, 0, 3, 0, 0, 1},
    {7, 0, 0, 0, 2, 0, 0, 0, 6},
    {0, 6, 0, 0, 0, 0, 2, 8, 0},
    {0, 0, 0, 4, 1, 9, 0, 0, 5},
    {0, 0, 0, 0, 8, 0, 0, 7, 9},
  };

  // == all ==
  static boolean solve(int[][] board) { // @start
    int[] cell = nextCell(board); // @choose
    if (cell == null) return true; // @solved
    int row = cell[0], col = cell[1]; // @select
    for (int digit = 1; digit <= SIZE; digit++) { // @digits
      if (isValid(board, row, col, digit)) { // @ask
        board[row][col] = digit; // choose // @place
        if (solve(board)) return true; // explore // @recurse
        board[row][col] = EMPTY; // unchoose // @undo
      }
    }
    return false; // @dead-end
  }

  static boolean isValid(
      int[][] board, int row, int col, int digit) {
    if (inRow(board, row, digit)) return false; // @check-row
    if (inColumn(board, col, digit)) return false; // @check-column
    if (inBox(board, row, col, digit)) return false; // @check-box
    return true;
  }

  // == every ==
  // Returning false makes the search go on.
  static boolean record(int[][] board) {
    show(board);
    System.out.println();
    return false;
  }

  // == in-order ==
  // The first empty cell.
  static int[] nextCell(int[][] board) {
    for (int row = 0; row < SIZE; row++) {
      for (int col = 0; col < SIZE; col++) {
        if (board[row][col] == EMPTY) {
          return new int[] {row, col};
        }
      }
    }
    return null;
  }

  // == look-ahead ==
  // A cell with no option, to fail at once;
  // otherwise the first empty cell.
  static int[] nextCell__lookAhead(int[][] board) {
    int[] first = null;
    for (int row = 0; row < SIZE; row++) {
      for (int col = 0; col < SIZE; col++) {
        if (board[row][col] != EMPTY) continue;
        int[] cell = {row, col};
        if (!hasOption(board, row, col)) return cell;
        if (first == null) first = cell;
      }
    }
    return first;
  }

  static boolean hasOption(
      int[][] board, int row, int col) {
    for (int digit = 1; digit <= SIZE; digit++) {
      if (isValid(board, row, col, digit)) {
        return true;
      }
    }
    return false;
  }

  // == fewest-options ==
  // The empty cell with the fewest options.
  static int[] nextCell__fewestOptions(int[][] board) {
    int[] best = null;
    int fewest = SIZE + 1;
    for (int row = 0; row < SIZE; row++) {
      for (int col = 0; col < SIZE; col++) {
        if (board[row][col] != EMPTY) continue;
        int count = countOptions(board, row, col);
        if (count == 0) return new int[] {row, col};
        if (count < fewest) {
          best = new int[] {row, col};
          fewest = count;
        }
      }
    }
    return best;
  }

  static int countOptions(
      int[][] board, int row, int col) {
    int count = 0;
    for (int digit = 1; digit <= SIZE; digit++) {
      if (isValid(board, row, col, digit)) {
        count++;
      }
    }
    return count;
  }

  // == all ==
  static boolean inRow(
      int[][] board, int row, int digit) {
    for (int col = 0; col < SIZE; col++) {
      if (board[row][col] == digit) return true;
    }
    return false;
  }

  static boolean inColumn(
      int[][] board, int col, int digit) {
    for (int row = 0; row < SIZE; row++) {
      if (board[row][col] == digit) return true;
    }
    return false;
  }

  static boolean inBox(
      int[][] board, int row, int col, int digit) {
    int top = row - row % BOX_ROWS;
    int left = col - col % BOX_COLS;
    for (int r = top; r < top + BOX_ROWS; r++) {
      for (int c = left; c < left + BOX_COLS; c++) {
        if (board[r][c] == digit) return true;
      }
    }
    return false;
  }

  // == program ==
  // solve checks only its own guesses, so the givens are checked first.
  static boolean givensClash(int[][] board) {
    int[][] earlier = new int[SIZE][SIZE];
    for (int row = 0; row < SIZE; row++) {
      for (int col = 0; col < SIZE; col++) {
        int digit = board[row][col];
        if (digit == EMPTY) continue;
        if (!isValid(earlier, row, col, digit)) return true;
        earlier[row][col] = digit;
      }
    }
    return false;
  }

  static void show(int[][] board) {
    for (int[] digits : board) {
      for (int col = 0; col < SIZE; col++) {
        System.out.print(digits[col] + (col < SIZE - 1 ? " " : "\n"));
      }
    }
  }

  public static void main(String[] args) {
    if (givensClash(PUZZLE)) {
      System.out.println("The givens clash.");
    } else if (solve(PUZZLE)) {
      show(PUZZLE);
    } else {
      System.out.println("No solution.");
    }
  }
}
