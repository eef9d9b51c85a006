import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const WINDOW = { width: 1280, height: 800 };

/** All that the tests need of a browser. Clicks and keys are real input, not events from a script. */
export interface Driver {
  version: string;
  goto(address: string): Promise<void>;
  /** The value of an expression in the page, once it has settled. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<void>;
  /** Holds these keys down together. */
  press(...keys: string[]): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** The path of the first of these commands that is installed. */
export function findCommand(names: string[], debianPackage: string): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error(`There is no ${names[0]} on PATH. Debian has it in ${debianPackage}.`);
  return path;
}
