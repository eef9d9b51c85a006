/** A table kept as columns, since two million objects would be slow to send to the page. */
export type Columns<Name extends string> = Record<Name, Int32Array>;

/** The same, while rows are still being added. */
export type Lists<Name extends string> = Record<Name, number[]>;

/** No call, move or text. */
export const NONE = -1;

export function listsFor<Name extends string>(names: readonly Name[]): Lists<Name> {
  return Object.fromEntries(names.map((name) => [name, [] as number[]])) as Lists<Name>;
}

export function packed<Name extends string>(lists: Lists<Name>): Columns<Name> {
  const entries = Object.entries<number[]>(lists).map(([name, list]) => [
    name,
    new Int32Array(list),
  ]);
  return Object.fromEntries(entries);
}
