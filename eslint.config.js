import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

// A folder of src/ imports only from those before it.
const LAYERS =
  'sudoku algorithms timeline puzzles links teaching cli worker playback state views'.split(' ');

const layering = LAYERS.slice(0, -1).map((folder, row) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: LAYERS.slice(row + 1).map((below) => `**/${below}/*`) },
    ],
  },
}));

export default ts.config(
  { ignores: ['dist', 'test-results', 'tests/fixtures'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layering,
);
