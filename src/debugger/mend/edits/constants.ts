// Edits of a number, a string or a truth value.
import type { Source } from '../source.ts';
import type { Node } from '../syntax.ts';

const MOST_OTHERS = 5;

/** `i + 1` becomes `i`, and not `i + 0`. */
export function nextNumber({ kind, text, parts, parent }: Node): string[] {
  if (kind === 'binary')
    return /[-+] *1$/.test(text) && parts[1].text === '1' ? [parts[0].text] : [];
  if (kind !== 'number' || !/^\d+$/.test(text)) return [];
  const isTerm = text === '1' && parent!.kind === 'binary' && /[-+] *1$/.test(parent!.text);
  return [Number(text) + 1, ...(isTerm ? [] : [Number(text) - 1])].map(String);
}

/** A bound becomes the largest of the numbers that the program uses most. */
export function usualNumber({ kind, text }: Node, { numbers }: Source): string[] {
  const largest = Math.max(...numbers.slice(0, 3).map(Number));
  return kind === 'number' && Number(text) > 3 && largest > 3 ? [String(largest)] : [];
}

export function otherNumber({ kind, text, parent }: Node, { numbers }: Source): string[] {
  if (kind !== 'number') return [];
  const negative = parent!.kind === 'list' ? [`-${text}`, '-1'] : [];
  return ['0', '1', ...negative, ...numbers.slice(0, MOST_OTHERS)];
}

export function oppositeTruth({ kind, text }: Node, { dialect }: Source): string[] {
  if (kind === 'nothing') return dialect.truths;
  return kind === 'truth' ? dialect.truths.filter((truth) => truth !== text) : [];
}

/** `"12345678"` gains or loses a letter at either end, and `'8'` becomes `'9'` or `'7'`. */
export function nextString({ kind, text }: Node): string[] {
  const [, quote, letters] = (kind === 'string' && /^(['"])(\w+)\1$/.exec(text)) || [];
  if (!letters) return [];
  const before = String.fromCharCode(letters.charCodeAt(0) - 1);
  const after = String.fromCharCode(letters.charCodeAt(letters.length - 1) + 1);
  const others =
    letters.length === 1
      ? [after, before]
      : [letters + after, before + letters, letters.slice(1), letters.slice(0, -1)];
  return others.filter((other) => /^\w+$/.test(other)).map((other) => quote + other + quote);
}

export function otherString({ kind, text }: Node, { strings }: Source): string[] {
  const others = strings.slice(0, MOST_OTHERS);
  if (kind === 'number') return text === '0' ? others : [];
  return kind === 'string' ? [...others, ...(text.length <= 3 ? ['0'] : [])] : [];
}
