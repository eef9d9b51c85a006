function subsets(nums) {
  const found = [];
  const path = [];

  function search(start) {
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
