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
    if in_column(board, col): return False  # @check-column
    if on_diag(board, row, col): return False  # @check-diagonal
    if on_antidiag(board, row, col): return False  # @check-antidiagonal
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

def in_column(board, col):
    return col in board

def on_diag(board, row, col):
    for r in range(SIZE):
        if board[r] == EMPTY: continue
        if r - board[r] == row - col: return True
    return False

def on_antidiag(board, row, col):
    for r in range(SIZE):
        if board[r] == EMPTY: continue
        if r + board[r] == row + col: return True
    return False

# == program ==
def show(board):
    print(*board)

if solve(START):
    show(START)
else:
    print("No solution.")
