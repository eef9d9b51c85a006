import { stored, type Stored } from './storage.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

/** A choice that this browser remembers. */
class Preference<T extends string> {
  private current: T;
  private readonly stored: Stored;

  constructor(name: string, choices: readonly T[]) {
    this.stored = stored('localStorage', name);
    const saved = this.stored.read();
    this.current = $state(choices.find((choice) => choice === saved) ?? choices[0]);
  }

  get value(): T {
    return this.current;
  }

  set value(value: T) {
    this.current = value;
    this.stored.write(value);
  }
}

export const theme = new Preference('theme', THEMES);

/** Speech input can type letters by accident, so these shortcuts can be turned off. */
export const letterKeys = new Preference('letter-keys', ['on', 'off'] as const);
