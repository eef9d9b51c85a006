export const THEMES = ['system', 'light', 'dark'] as const;

/** A choice that this browser remembers, or forgets quietly where storage is blocked. */
class Preference<T extends string> {
  private current: T;
  private readonly key: string;

  constructor(name: string, choices: readonly T[]) {
    this.key = `sudoku-rewind.${name}`;
    const saved = tryStorage(() => localStorage.getItem(this.key));
    this.current = $state(choices.find((choice) => choice === saved) ?? choices[0]);
  }

  get value(): T {
    return this.current;
  }

  set value(value: T) {
    this.current = value;
    tryStorage(() => localStorage.setItem(this.key, value));
  }
}

function tryStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const theme = new Preference('theme', THEMES);

/** Speech input can type letters by accident, so these shortcuts can be turned off. */
export const letterKeys = new Preference('letter-keys', ['on', 'off'] as const);
