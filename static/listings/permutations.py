# Permutations. README.md explains the sections and tags.

# == program ==
SIZE = 3
EMPTY = 0

# For each slot, its item: 1 for A, 2 for B, and so on.
START = [0, 0, 0]

# == all ==
def solve(board):  # @start
    slot = next_slot(board)  # @choose  # @select
    if slot is None: return True  # @solved
    for item in range(1, SIZE + 1):  # @digits
        if is_valid(board, slot, item):  # @ask
            board[slot] = item  # choose  # @place
            if solve(board): return True  # explore  # @recurse
            board[slot] = EMPTY  # unchoose  # @undo
    return False  # @dead-end

def is_valid(board, slot, item):
    if is_used(board, item): return False  # @check-used
    return True

# == every ==
# Returning False makes the search go on.
def record(board):
    show(board)
    return False

# == all ==
# The first empty slot.
def next_slot(board):
    return board.index(EMPTY) if EMPTY in board else None

def is_used(board, item):
    return item in board

# == program ==
def show(board):
    print(*("ABCDEFGH"[item - 1] for item in board))

if solve(START):
    show(START)
else:
    print("No solution.")
