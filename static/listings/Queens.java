// N-Queens. README.md explains the sections and tags.

// == program ==
class Main {
  static final int SIZE = 8;
  static final int EMPTY = 0;

  // For each row, its queen's column, counting from 1.
  static final int[] START = {0, 0, 0, 0, 0, 0, 0, 0};

  // == all ==
  static boolean solve(int[] board) { // @start
    Integer row = nextRow(board); // @choose // @select
    if (row == null) return true; // @solved
    for (int col = 1; col <= SIZE; col++) { // @digits
      if (isValid(board, row, col)) { // @ask
        board[row] = col; // choose // @place
        if (solve(board)) return true; // explore // @recurse
        board[row] = EMPTY; // unchoose // @undo
      }
    }
    return false; // @dead-end
  }

  static boolean isValid(
      int[] board, int row, int col) {
    if (onLine(board, row, col, 0)) return false; // @check-column
    if (onLine(board, row, col, 1)) return false; // @check-diagonal
    if (onLine(board, row, col, -1)) return false; // @check-antidiagonal
    return true;
  }

  // == every ==
  // Returning false makes the search go on.
  static boolean record(int[] board) {
    show(board);
    return false;
  }

  // == all ==
  // The first empty row.
  static Integer nextRow(int[] board) {
    for (int row = 0; row < SIZE; row++) {
      if (board[row] == EMPTY) return row;
    }
    return null;
  }

  // The line moves by `slant` columns in each row:
  // 0 for the column, 1 and -1 for the diagonals.
  static boolean onLine(
      int[] board, int row, int col, int slant) {
    for (int r = 0; r < SIZE; r++) {
      if (board[r] == EMPTY) continue;
      if (board[r] == col + slant * (r - row)) {
        return true;
      }
    }
    return false;
  }

  // == program ==
  static void show(int[] board) {
    for (int row = 0; row < SIZE; row++) {
      System.out.print(board[row] + (row < SIZE - 1 ? " " : "\n"));
    }
  }

  public static void main(String[] args) {
    if (solve(START)) {
      show(START);
    } else {
      System.out.println("No solution.");
    }
  }
}
