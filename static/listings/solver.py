# The three solvers. README.md explains the sections and tags.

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

# == all ==
def solve(board):  # @start
    cell = next_cell(board)  # @choose
    if cell is None: return True  # @solved
    row, col = cell  # @select
    for digit in range(1, SIZE + 1):  # @digits
        if is_valid(board, row, col, digit):  # @ask
            board[row][col] = digit  # choose  # @place
            if solve(board): return True  # explore  # @recurse
            board[row][col] = EMPTY  # unchoose  # @undo
    return False  # @dead-end

def is_valid(board, row, col, digit):
    if in_row(board, row, digit): return False  # @check-row
    if in_column(board, col, digit): return False  # @check-column
    if in_box(board, row, col, digit): return False  # @check-box
    return True

# == every ==
# Returning False makes the search go on.
def record(board):
    show(board)
    print()
    return False

# == in-order ==
# The first empty cell.
def next_cell(board):
    for row in range(SIZE):
        for col in range(SIZE):
            if board[row][col] == EMPTY:
                return row, col
    return None

# == look-ahead ==
# A cell with no option, to fail at once;
# otherwise the first empty cell.
def next_cell__look_ahead(board):
    first = None
    for row in range(SIZE):
        for col in range(SIZE):
            if board[row][col] != EMPTY: continue
            if not has_option(board, row, col):
                return row, col
            if first is None: first = row, col
    return first

def has_option(board, row, col):
    for digit in range(1, SIZE + 1):
        if is_valid(board, row, col, digit):
            return True
    return False

# == fewest-options ==
# The empty cell with the fewest options.
def next_cell__fewest_options(board):
    best, fewest = None, SIZE + 1
    for row in range(SIZE):
        for col in range(SIZE):
            if board[row][col] != EMPTY: continue
            count = count_options(board, row, col)
            if count == 0: return row, col
            if count < fewest:
                best, fewest = (row, col), count
    return best

def count_options(board, row, col):
    count = 0
    for digit in range(1, SIZE + 1):
        if is_valid(board, row, col, digit):
            count += 1
    return count

# == all ==
def in_row(board, row, digit):
    return digit in board[row]

def in_column(board, col, digit):
    for row in range(SIZE):
        if board[row][col] == digit: return True
    return False

def in_box(board, row, col, digit):
    top = row - row % BOX_ROWS
    left = col - col % BOX_COLS
    for r in range(top, top + BOX_ROWS):
        for c in range(left, left + BOX_COLS):
            if board[r][c] == digit: return True
    return False

# == program ==
# solve checks only its own guesses, so the givens are checked first.
def givens_clash(board):
    earlier = [[EMPTY] * SIZE for _ in range(SIZE)]
    for row in range(SIZE):
        for col in range(SIZE):
            digit = board[row][col]
            if digit == EMPTY: continue
            if not is_valid(earlier, row, col, digit): return True
            earlier[row][col] = digit
    return False

def show(board):
    for digits in board:
        print(*digits)

if givens_clash(PUZZLE):
    print("The givens clash.")
elif solve(PUZZLE):
    show(PUZZLE)
else:
    print("No solution.")
