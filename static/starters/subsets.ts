function subsets(nums: number[]): number[][] {
  const found: number[][] = [];
  const path: number[] = [];

  function search(start: number): void {
    found.push([...path]);
    for (let i = start; i < nums.length; i++) {
      path.push(nums[i]); // choose
      search(i + 1); // explore
      path.pop(); // unchoose
    }
  }

  search(0);
  return found;
}
