// A report keeps a Sudoku solver's values as they are shown. These read any language's spelling.

const LONGEST_QUOTED = 400;

/** For a message or a line of the user's that we quote. */
export function shortened(text: string): string {
  return text.length <= LONGEST_QUOTED ? text : `${text.slice(0, LONGEST_QUOTED)}…`;
}

/** No form of board, and no value, could be the reason for this error. */
export function usesUndefinedName(message: string): boolean {
  return /^(NameError|UnboundLocalError|ReferenceError)/.test(message);
}

export function isBoolean(text: string = ''): boolean {
  return /^(true|false)$/i.test(text);
}

export function isTrue(text: string = ''): boolean {
  return /^true$/i.test(text);
}

/** What a call with no answer gives. One that threw has no text at all. */
export function isNothing(text: string = ''): boolean {
  return /^(|None|undefined|void)$/.test(text);
}

export function isTable(text: string = ''): boolean {
  return /^([[{]|\w+\()/.test(text);
}

export function isQuoted(text: string): boolean {
  return /^['"]/.test(text);
}

export function unquoted(text: string): string {
  return text.replace(/^['"]|['"]$/g, '');
}

export function isTooDeep(message: string): boolean {
  return /RecursionError|Maximum call stack|too much recursion|StackOverflowError/.test(message);
}

export function truthOf(returned: string = ''): boolean | null {
  if (/^((np\.)?true_?|1)$/i.test(returned)) return true;
  return /^((np\.)?false_?|0)$/i.test(returned) ? false : null;
}
