/** A text that the browser keeps, unless its storage is blocked or full. */
export interface Stored {
  read(): string | null;
  /** Whether it was kept. */
  write(text: string): boolean;
}

export function stored(storage: 'localStorage' | 'sessionStorage', name: string): Stored {
  const key = `sudoku-rewind.${name}`;
  return {
    read: () => orNull(() => globalThis[storage].getItem(key)),
    write: (text) => orNull(() => globalThis[storage].setItem(key, text)) !== null,
  };
}

export function orNull<T>(attempt: () => T): T | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}
