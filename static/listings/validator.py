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
def isValidSudoku(board):  # @start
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
def isValidSudoku__seenSet(board):  # @start
    seen = set()
    for row in range(SIZE):
        for col in range(SIZE):
            digit = board[row][col]  # @select
            if digit == EMPTY: continue
            box = boxOf(row, col)  # @box-index
            rowOk = add(seen, digit, "row", row)  # @check-row
            colOk = add(seen, digit, "column", col)  # @check-column
            boxOk = add(seen, digit, "box", box)  # @check-box
            if not (rowOk and colOk and boxOk):
                return False  # @invalid
    return True  # @valid

# False if the set already has the key.
def add(seen, digit, unit, index):
    key = f"{digit} in {unit} {index}"
    if key in seen: return False
    seen.add(key)
    return True

def boxOf(row, col):
    across = SIZE // BOX_COLS
    boxRow = row // BOX_ROWS
    boxCol = col // BOX_COLS
    return boxRow * across + boxCol

# == program ==
print("Valid." if isValidSudoku(PUZZLE) else "Invalid.")
