from typing import List


class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        seen = set()
        for r in range(9):
            for c in range(9):
                digit = board[r][c]
                if digit == ".":
                    continue
                box = r // 3 * 3 + c // 3
                for unit in (f"row {r}", f"column {c}", f"box {box}"):
                    if (digit, unit) in seen:
                        return False
                    seen.add((digit, unit))
        return True
