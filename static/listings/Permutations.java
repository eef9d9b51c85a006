// Permutations. README.md explains the sections and tags.

// == program ==
class Main {
  static final int SIZE = 3;
  static final int EMPTY = 0;

  // For each slot, its item: 1 for A, 2 for B, and so on.
  static final int[] START = {0, 0, 0};

  // == all ==
  static boolean solve(int[] board) { // @start
    Integer slot = nextSlot(board); // @choose // @select
    if (slot == null) return true; // @solved
    for (int item = 1; item <= SIZE; item++) { // @digits
      if (isValid(board, slot, item)) { // @ask
        board[slot] = item; // choose // @place
        if (solve(board)) return true; // explore // @recurse
        board[slot] = EMPTY; // unchoose // @undo
      }
    }
    return false; // @dead-end
  }

  static boolean isValid(
      int[] board, int slot, int item) {
    if (isUsed(board, item)) return false; // @check-used
    return true;
  }

  // == every ==
  // Returning false makes the search go on.
  static boolean record(int[] board) {
    show(board);
    return false;
  }

  // == all ==
  // The first empty slot.
  static Integer nextSlot(int[] board) {
    for (int slot = 0; slot < SIZE; slot++) {
      if (board[slot] == EMPTY) return slot;
    }
    return null;
  }

  static boolean isUsed(int[] board, int item) {
    for (int slot = 0; slot < SIZE; slot++) {
      if (board[slot] == item) return true;
    }
    return false;
  }

  // == program ==
  static void show(int[] board) {
    for (int slot = 0; slot < SIZE; slot++) {
      System.out.print("ABCDEFGH".charAt(board[slot] - 1) + (slot < SIZE - 1 ? " " : "\n"));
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
