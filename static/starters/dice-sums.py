from typing import List


def roll(dice: int, left: int, chosen: List[int]) -> None:
    if dice == 0:
        if left == 0:
            print(chosen)
        return
    for face in range(1, min(6, left) + 1):
        chosen.append(face)  # choose
        roll(dice - 1, left - face, chosen)  # explore
        chosen.pop()  # unchoose


roll(2, 4, [])
