const LABEL = /^(?:r|c|row ?|col ?|column ?)?(\d{1,2}|[a-z])(?:[.:)]|\.0)?$/i;
const ALPHABETS = ['abcdefghijklmnop', 'abcdefghjklmnopq', '0123456789abcdef', '123456789abcdefg'];

export function isLabel(text: string): boolean {
  return /\d|^.[.:)]$/.test(text) && LABEL.test(text);
}

/** Whether the texts count up from 0, 1 or A. Many grids skip I, which looks like 1. */
export function runInOrder(texts: (string | undefined)[]): boolean {
  const labels = texts.map((text) => LABEL.exec(text ?? '')?.[1].toLowerCase());
  return (
    ALPHABETS.some((alphabet) => labels.every((label, index) => label === alphabet[index])) ||
    [0, 1].some((start) => labels.every((label, index) => Number(label) === start + index))
  );
}
