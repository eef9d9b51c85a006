/**
 * The items with their keys, for a list whose elements must follow their items as those move. Svelte
 * throws if a key comes twice, so a repeated one is replaced. ESLint allows no other keyed list.
 */
export function keyed<T>(items: Iterable<T>, keyOf: (item: T) => unknown): [unknown, T][] {
  const byKey = new Map<unknown, T>();
  for (const item of items) {
    const key = keyOf(item);
    byKey.set(byKey.has(key) ? Symbol() : key, item);
  }
  return [...byKey];
}
