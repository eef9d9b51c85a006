function permute(nums) {
  const found = [];
  const path = [];

  function search() {
    if (path.length === nums.length) found.push([...path]);
    for (const num of nums) {
      if (path.includes(num)) continue;
      path.push(num); // choose
      search(); // explore
      path.pop(); // unchoose
    }
  }

  search();
  return found;
}
