// JSON is read by its fields, and those that hold no board are left out.
import { LABEL } from './rows.ts';

/** A key with its colon, another string, or a brace. */
const TOKEN = /"((?:[^"\\]|\\.)*)"(\s*:)?|[{}]/g;
/** Alone on their lines, its brackets and commas would pass for a row of empty cells. */
const LIST_OF_OBJECTS_END = /^\}[\s\],]+$/;
/** How many values of one key are looked at. A collection may have a million. */
const MOST_TRIED = 20;
/** Shorter numbers are ids, even if their digits would make a 4×4. */
const ID = /^\s*\d{1,35}[\s,]*$/;

interface Field {
  key: string;
  /** From its key to the next key or brace. */
  text: string;
  value: string;
}

/** By its look, so that it may have a heading, be cut short, or have an object on each line. */
export function isJson(text: string): boolean {
  const start = text.slice(0, 20_000);
  return /^[\s[]{0,200}\{\s*"[^"\n]*"\s*:/m.test(start) || /^\s*\[\s*\[/.test(start);
}

/** The text with no indentation, and none of its other fields. Every line keeps its number. */
export function boardsOfJson(json: string, mayBeBoard: (value: string) => boolean): string {
  const parts = partsOf(json.replace(/^[^\S\r\n]+/gm, '').replaceAll('\t', ' '));
  const tries = new Map<string, number>();
  const boardKeys = new Set<string>();
  for (const { key, value } of parts) {
    const tried = tries.get(key) ?? 0;
    tries.set(key, tried + 1);
    if (tried < MOST_TRIED && !ID.test(value) && mayBeBoard(value)) boardKeys.add(key);
  }
  // The rows of a board may be fields too, as in "row1".
  const isKept = ({ key, value }: Field): boolean =>
    !/\d/.test(value) || boardKeys.has(key) || LABEL.test(key) || /^(name|title)$/i.test(key);
  return parts
    .map((part) => (isKept(part) ? part.text : lineEndsOf(part.text)))
    .map((text) => text.replace(LIST_OF_OBJECTS_END, (end) => `}${lineEndsOf(end)}`))
    .join('');
}

const lineEndsOf = (text: string): string => text.replace(/[^\r\n]/g, '');

/** What lies between the fields, such as a brace, is a part with no key and no value. */
function partsOf(json: string): Field[] {
  const parts: Field[] = [];
  let open = { key: '', from: 0, valueFrom: -1 };
  function close(to: number): void {
    const { key, from, valueFrom } = open;
    const value = valueFrom < 0 ? '' : json.slice(valueFrom, to);
    parts.push({ key, text: json.slice(from, to), value });
  }
  for (const { 0: token, 1: key, 2: colon, index } of json.matchAll(TOKEN)) {
    if (key !== undefined && !colon) continue;
    close(index);
    open = { key: key ?? '', from: index, valueFrom: colon ? index + token.length : -1 };
  }
  close(json.length);
  return parts;
}
