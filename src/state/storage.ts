/** A text that the browser keeps, or quietly forgets where storage is blocked. */
export interface Stored {
  read(): string | null;
  write(text: string): void;
}

export function stored(storage: 'localStorage' | 'sessionStorage', name: string): Stored {
  const key = `sudoku-rewind.${name}`;
  return {
    read: () => orNull(() => globalThis[storage].getItem(key)),
    write: (text) => void orNull(() => globalThis[storage].setItem(key, text)),
  };
}

export function orNull<T>(attempt: () => T): T | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}
