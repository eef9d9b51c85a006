function roll(dice: number, left: number, chosen: number[]): void {
  if (dice === 0) {
    if (left === 0) console.log(chosen);
    return;
  }
  for (let face = 1; face <= Math.min(6, left); face++) {
    chosen.push(face); // choose
    roll(dice - 1, left - face, chosen); // explore
    chosen.pop(); // unchoose
  }
}

roll(2, 4, []);
