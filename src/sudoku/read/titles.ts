const MAX_LENGTH = 120;

/** A name in JSON, XML or a line of its own. */
const NAMED = /\b(?:name|title)["']?\s?[:=]\s?(?:"([^"]*)"|'([^']*)'|([^"',;]+)$)/i;

/** Code, markup, and statistics such as “Difficulty: hard”. */
const NOT_A_NAME =
  /[={}[\]]|["']:|^<\/?[a-z?][^>]*>?$|^<(\w+)>.*<\/\1>$|^```|^>|(?:[,;\t|][^,;\t|]+){4}|^(in|out)put\b|^(?!puzzle|grid|sudoku)[^:\d]*: *[\d.]+ ?\w*$|^(difficulty|level|rating|author|source|date|comment|solution|answer|number of [^:]*): /i;

/** The name that a line of text gives to the puzzle beside or below it, if it is one. */
export function titleIn(text: string): string | undefined {
  const start = text.slice(0, 10 * MAX_LENGTH).trim();
  const named = NAMED.exec(start);
  if (!named && NOT_A_NAME.test(start)) return undefined;
  const words = (named ? (named[1] ?? named[2] ?? named[3]) : start).split(/(?:[\s,;|"]|<\s*>)+/);
  const title = words.join(' ').replace(/^[ :#]+|[ :]+$/g, '');
  return /[\p{L}\d]/u.test(title) ? title.slice(0, MAX_LENGTH) : undefined;
}

/** The name among the other fields of a one-line puzzle. Bare numbers are ids and ratings. */
export function titleBeside(text: string, fields: string[]): string | undefined {
  if (fields.length > 2) return undefined;
  const rest = fields.reduce((rest, field) => rest.replace(field, ''), text);
  if (!/[^\d\s.,;:|"-]/.test(rest)) return undefined;
  if (NAMED.test(rest) || NOT_A_NAME.test(rest.trim())) return titleIn(rest);
  const words = rest.split(/[,;\t|]|\s{2}/).filter((field) => /\p{L}/u.test(field));
  return titleIn(words.filter((field) => !/^\s*[\da-f]{8,}\s*$/.test(field)).join(' '));
}
