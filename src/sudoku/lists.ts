export function chunks<T>(items: readonly T[], length: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, index) =>
    items.slice(index * length, (index + 1) * length),
  );
}

/** Cuts a list before every item that starts a new run. */
export function runs<T>(items: readonly T[], starts: (item: T, previous: T) => boolean): T[][] {
  const found: T[][] = [];
  items.forEach((item, index) => {
    if (index === 0 || starts(item, items[index - 1])) found.push([]);
    found[found.length - 1].push(item);
  });
  return found;
}

export function count<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.reduce((total, item) => total + Number(test(item)), 0);
}
