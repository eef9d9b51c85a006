from typing import List


def permute(nums: List[int]) -> List[List[int]]:
    found: List[List[int]] = []
    path: List[int] = []

    def search() -> None:
        if len(path) == len(nums):
            found.append(path[:])
        for num in nums:
            if num not in path:
                path.append(num)  # choose
                search()  # explore
                path.pop()  # unchoose

    search()
    return found
