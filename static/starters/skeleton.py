from typing import List

Board = List[List[str]]


class Solution:
    def solveSudoku(self, board: Board) -> None:
        self.solve(board)

    def solve(self, board: Board, at: int = 0) -> bool:
        if at == 81:
            return True
        r, c = divmod(at, 9)
        if board[r][c] != ".":
            return self.solve(board, at + 1)
        for digit in "123456789":
            if self.fits(board, r, c, digit):
                # To do: choose. Write the digit in the cell.
                # To do: explore. If the rest can be solved, return True.
                # To do: unchoose. Empty the cell again.
                pass
        return False

    def fits(self, board: Board, r: int, c: int, digit: str) -> bool:
        # To do: return False if the row, the column or the box has the digit.
        return True
