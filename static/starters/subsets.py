from typing import List


def subsets(nums: List[int]) -> List[List[int]]:
    found: List[List[int]] = []
    path: List[int] = []

    def search(start: int) -> None:
        found.append(path[:])
        for i in range(start, len(nums)):
            path.append(nums[i])  # choose
            search(i + 1)  # explore
            path.pop()  # unchoose

    search(0)
    return found
