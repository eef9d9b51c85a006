# N-Queens. README.md explains the sections and tags.

# == program ==
SIZE = 8
EMPTY = 0

# For each row, its queen's column, counting from 1.
START = [0, 0, 0, 0, 0, 0, 0, 0]

# == all ==
def solve(board):  # @start
    row = next_row(board)  # @choose  # @select
    if row is None: return True  # @solved
    for col in range(1, SIZE + 1):  # @digits
        if is_valid(board, row, col):  # @ask
            board[row] = col  # choose  # @place
            if solve(board): return True  # explore  # @recurse
            board[row] = EMPTY  # unchoose  # @undo
    return False  # @dead-end

def is_valid(board, row, col):
    if on_line(board, row, col, 0): return False  # @check-column
    if on_line(board, row, col, 1): return False  # @check-diagonal
    if on_line(board, row, col, -1): return False  # @check-antidiagonal
    return True

# == every ==
# Returning False makes the search go on.
def record(board):
    show(board)
    return False

# == all ==
# The first empty row.
def next_row(board):
    return board.index(EMPTY) if EMPTY in board else None

# The line moves by `slant` columns in each row:
# 0 for the column, 1 and -1 for the diagonals.
def on_line(board, row, col, slant):
    for r in range(SIZE):
        if board[r] == EMPTY: continue
        if board[r] == col + slant * (r - row):
            return True
    return False

# == program ==
def show(board):
    print(*board)

if solve(START):
    show(START)
else:
    print("No solution.")
