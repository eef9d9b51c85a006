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
                board[r][c] = digit
                if self.solve(board, at + 1):
                    return True
                board[r][c] = "."
        return False

    def fits(self, board: Board, r: int, c: int, digit: str) -> bool:
        for k in range(9):
            in_box = board[r - r % 3 + k // 3][c - c % 3 + k % 3]
            if digit in (board[r][k], board[k][c], in_box):
                return False
        return True
