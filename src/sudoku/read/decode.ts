import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';

export const MAX_INPUT_BYTES = 256 * 1024 * 1024;
export const TOO_LARGE = 'The input is larger than 256 MB. Split it into smaller files.';
const BINARY = 'This is a binary file, or UTF-16 with no byte-order mark. Save it as UTF-8 text.';

/** How much of the input is looked at to tell what kind it is. */
const SAMPLE = 4096;

const PICTURE =
  /^(.PNG|ÿØÿ|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0\0|II\*\0|MM\0\*|.{4}ftyp(hei|avif|mif)|data:image\/|(<\?xml[^>]*>\s*)?<svg)/s;
const ZIP_OR_OFFICE = /^(PK\p{Cc}|ÐÏ\p{Cc}à|\{\\rtf)/u;
const SIGNATURES: [RegExp, string][] = [
  [PICTURE, 'a picture (an image), and only text can be read. Type the puzzle in instead'],
  [/^%PDF/, 'a PDF. Copy the puzzle out of it as text, or type it in'],
  [ZIP_OR_OFFICE, 'a zip archive or a document such as .xlsx. Copy the cells, or save it as CSV'],
];

// eslint-disable-next-line no-control-regex -- control characters are what gives a binary away
const CONTROL = /[\0-\x08\x0e-\x19]/;

/**
 * The input as text. If it is not text, that is empty, and the problem says what it is.
 * `isAllowed` picks out a text in which control characters are no sign of that.
 */
export function decode(
  input: string | Uint8Array,
  isAllowed: (text: string) => boolean = () => false,
): { text: string; problem?: string } {
  if (input.length > MAX_INPUT_BYTES) return { text: '', problem: TOO_LARGE };
  const isText = typeof input === 'string';
  const start = isText ? input.slice(0, SAMPLE) : String.fromCharCode(...input.subarray(0, SAMPLE));
  const kind = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (kind) return { text: '', problem: `This is ${kind}.` };

  // A byte-order mark overrules the encoding that is named here, which is how UTF-16 is read.
  const text = isText ? input : legacyHookDecode(input, isUtf8(input) ? 'utf-8' : 'windows-1252');
  const isBinary = CONTROL.test(text.slice(0, SAMPLE)) && !isAllowed(text);
  return isBinary ? { text: '', problem: BINARY } : { text };
}
