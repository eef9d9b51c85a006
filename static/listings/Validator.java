// The two validators. README.md explains the sections and tags.

// == program ==
import java.util.*;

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

  // == three-pass ==
  static boolean isValidSudoku(int[][] board) { // @start
    for (int row = 0; row < SIZE; row++) {
      boolean[] tally = new boolean[SIZE + 1]; // @scan-row
      for (int col = 0; col < SIZE; col++) {
        int digit = board[row][col];
        if (digit == EMPTY) continue;
        if (tally[digit]) // @check-row
          return false; // @invalid-row
        tally[digit] = true;
      }
    }

    for (int col = 0; col < SIZE; col++) {
      boolean[] tally = new boolean[SIZE + 1]; // @scan-column
      for (int row = 0; row < SIZE; row++) {
        int digit = board[row][col];
        if (digit == EMPTY) continue;
        if (tally[digit]) // @check-column
          return false; // @invalid-column
        tally[digit] = true;
      }
    }

    int across = SIZE / BOX_COLS;
    for (int box = 0; box < SIZE; box++) {
      boolean[] tally = new boolean[SIZE + 1]; // @scan-box
      int top = box / across * BOX_ROWS;
      int left = box % across * BOX_COLS;
      for (int i = 0; i < SIZE; i++) {
        int row = top + i / BOX_COLS;
        int col = left + i % BOX_COLS;
        int digit = board[row][col];
        if (digit == EMPTY) continue;
        if (tally[digit]) // @check-box
          return false; // @invalid-box
        tally[digit] = true;
      }
    }
    return true; // @valid
  }

  // == seen-set ==
  static boolean isValidSudoku__seenSet(int[][] board) { // @start
    Set<String> seen = new HashSet<>();
    for (int row = 0; row < SIZE; row++) {
      for (int col = 0; col < SIZE; col++) {
        int digit = board[row][col]; // @select
        if (digit == EMPTY) continue;
        int box = boxOf(row, col); // @box-index
        var rowOk = add(seen, digit, "row", row); // @check-row
        var colOk = add(seen, digit, "column", col); // @check-column
        var boxOk = add(seen, digit, "box", box); // @check-box
        if (!(rowOk && colOk && boxOk)) {
          return false; // @invalid
        }
      }
    }
    return true; // @valid
  }

  // False if the set already has the key.
  static boolean add(Set<String> seen, int digit,
      String unit, int index) {
    String key = digit + " in " + unit + " " + index;
    return seen.add(key);
  }

  static int boxOf(int row, int col) {
    int across = SIZE / BOX_COLS;
    int boxRow = row / BOX_ROWS;
    int boxCol = col / BOX_COLS;
    return boxRow * across + boxCol;
  }

  // == program ==
  public static void main(String[] args) {
    System.out.println(isValidSudoku(PUZZLE) ? "Valid." : "Invalid.");
  }
}
