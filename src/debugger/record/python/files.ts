const texts = import.meta.glob<string>('./*.py', { query: '?raw', import: 'default', eager: true });

export const PYTHON_PACKAGE = 'sudoku_rewind';

/** The recorder's source, to be written wherever Python is about to run. */
export const PYTHON_FILES = Object.entries(texts).map(([path, text]) => ({
  name: path.replace('.', PYTHON_PACKAGE),
  text,
}));
