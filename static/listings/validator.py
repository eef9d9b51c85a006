# The two validators. README.md explains the sections and tags.

# == program ==
SIZE = 9
BOX_ROWS = 3
BOX_COLS = 3
EMPTY = 0

PUZZLE = [
    [5, 3, 0, 0, 7, 0, 0, 0, 0],
    [6, 0, 0, 1, 9, 5, 0, 0, 0],
    [0, 9, 8, 0, 0, 0, 0, 6, 0],
    [8, 0, 0, 0, 6, 0, 0, 0, 3],
    [4, 0, 0, 8, 0, 3, 0, 0, 1],
    [7, 0, 0, 0, 2, 0, 0, 0, 6],
    [0, 6, 0, 0, 0, 0, 2, 8, 0],
    [0, 0, 0, 4, 1, 9, 0, 0, 5],
    [0, 0, 0, 0, 8, 0, 0, 7, 9],
]

# == three-pass ==
def is_valid_sudoku(board):  # @start
    for row in range(SIZE):
        tally = [False] * (SIZE + 1)  # @scan-row
        for col in range(SIZE):
            digit = board[row][col]
            if digit == EMPTY: continue
            if tally[digit]:  # @check-row
                return False  # @invalid-row
            tally[digit] = True

    for col in range(SIZE):
        tally = [False] * (SIZE + 1)  # @scan-column
        for row in range(SIZE):
            digit = board[row][col]
            if digit == EMPTY: continue
            if tally[digit]:  # @check-column
                return False  # @invalid-column
            tally[digit] = True

    across = SIZE // BOX_COLS
    for box in range(SIZE):
        tally = [False] * (SIZE + 1)  # @scan-box
        top = box // across * BOX_ROWS
        left = box % across * BOX_COLS
        for i in range(SIZE):
            row = top + i // BOX_COLS
            col = left + i % BOX_COLS
            digit = board[row][col]
            if digit == EMPTY: continue
            if tally[digit]:  # @check-box
                return False  # @invalid-box
            tally[digit] = True
    return True  # @valid

# == seen-set ==
def is_valid_sudoku__seen_set(board):  # @start
    seen = set()
    for row in range(SIZE):
        for col in range(SIZE):
            digit = board[row][col]  # @select
            if digit == EMPTY: continue
            box = box_of(row, col)  # @box-index
            row_ok = add(seen, digit, "row", row)  # @check-row
            col_ok = add(seen, digit, "column", col)  # @check-column
            box_ok = add(seen, digit, "box", box)  # @check-box
            if not (row_ok and col_ok and box_ok):
                return False  # @invalid
    return True  # @valid

# False if the set already has the key.
def add(seen, digit, unit, index):
    key = f"{digit} in {unit} {index}"
    if key in seen: return False
    seen.add(key)
    return True

def box_of(row, col):
    across = SIZE // BOX_COLS
    box_row = row // BOX_ROWS
    box_col = col // BOX_COLS
    return box_row * across + box_col

# == program ==
print("Valid." if is_valid_sudoku(PUZZLE) else "Invalid.")
