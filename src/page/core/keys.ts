import { quoted } from '../../sudoku/read/findings.ts';

/** The keys of a link or of one bookmark. Reading a damaged one reports it and gives nothing. */
export class Keys {
  private readonly values: URLSearchParams;
  private readonly report: (problem: string) => void;

  constructor(values: URLSearchParams, report: (problem: string) => void) {
    this.values = values;
    this.report = report;
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  /** Reports those of these keys that are given, which do not go with the rest. */
  refuse(keys: string[], why: string): void {
    for (const key of keys.filter((key) => this.has(key)))
      this.report(`${key} can’t be used: ${why}.`);
  }

  /** A list with commas, as far as its items are good. `none` is the empty list. */
  readList<T>(key: string, parse: (text: string) => T): T[] | undefined {
    return this.read(key, (text) => {
      const items: T[] = [];
      for (const item of text === 'none' ? [] : text.split(',')) {
        try {
          items.push(parse(item));
        } catch (error) {
          const why = (error as SyntaxError).message;
          this.report(
            `${key} stop before number ${items.length + 1}, ${quoted(item)}, which can’t be used: ${why}.`,
          );
          break;
        }
      }
      return items;
    });
  }

  /** `parse` throws an error that says what is wrong with the value. */
  read<T>(key: string, parse: (text: string) => T): T | undefined {
    const [text, other] = new Set(this.values.getAll(key));
    if (text === undefined) return undefined;
    try {
      if (other !== undefined) throw new SyntaxError('it is given twice, with different values');
      return parse(text);
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
      this.report(`${key} ${quoted(text)} can’t be used: ${error.message}.`);
      return undefined;
    }
  }
}

export function oneOf<const T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    if (choices.includes(text as T)) return text as T;
    throw new SyntaxError(`it must be ${choices.length > 1 ? 'one of ' : ''}${choices.join(', ')}`);
  };
}
