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
    if (inColumn(board, col)) return false; // @check-column
    if (onDiag(board, row, col)) return false; // @check-diagonal
    if (onAntidiag(board, row, col)) return false; // @check-antidiagonal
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

  static boolean inColumn(int[] board, int col) {
    for (int r = 0; r < SIZE; r++) {
      if (board[r] == col) return true;
    }
    return false;
  }

  static boolean onDiag(
      int[] board, int row, int col) {
    for (int r = 0; r < SIZE; r++) {
      if (board[r] == EMPTY) continue;
      if (r - board[r] == row - col) return true;
    }
    return false;
  }

  static boolean onAntidiag(
      int[] board, int row, int col) {
    for (int r = 0; r < SIZE; r++) {
      if (board[r] == EMPTY) continue;
      if (r + board[r] == row + col) return true;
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
