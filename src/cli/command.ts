/** The exit statuses. */
const OK = 0;
export const NOT_SOLVED_OR_VALID = 1;
export const REFUSED = 2;

/** A wrong call or unreadable input: reported by its message alone. */
export class Refusal extends Error {}

export interface Option {
  /** What the help calls its value. A switch has none. */
  value?: string;
  /** Its value when it is given without one, if that is allowed. */
  alone?: string;
  /** With this option, the command takes no operand. */
  replacesOperand?: true;
  help: string;
}

/** The options that were given, by name. A switch holds `''`. */
export type Options = Partial<Record<string, string>>;

/** What a command works on. */
export interface Operand {
  name: string;
  /** For the refusal of a call without it. */
  wanted: string;
  help: string[];
}

export const INPUT: Operand = {
  name: 'INPUT',
  wanted: "a file, a board's line, or - for standard input",
  help: ["INPUT is a file, - for standard input, or a board's line with . for an empty cell."],
};

export interface Command {
  summary: string;
  operand?: Operand;
  options: Record<string, Option>;
  run(options: Options, input: string): Promise<void>;
}

/** Sets the exit status at once, since a closed pipe may end the process at any write. */
export function failWith(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? OK), status);
}
