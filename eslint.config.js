import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

// A folder of src/ imports only from those before it. So search/ knows nothing of Sudoku.
const LAYERS = ['search', 'sudoku', 'problems', 'debugger', 'player', 'page', 'cli'];

const layering = LAYERS.slice(0, -1).map((folder, row) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: LAYERS.slice(row + 1).map((later) => `**/${later}/**`) },
    ],
  },
}));

/** The files that this one imports, types included, which the usual plugins leave out. */
function importsOf(file) {
  const paths = readFileSync(file, 'utf8').matchAll(/(?: from |import\()'(\.[^'?]+)'/g);
  return [...paths].map(([, path]) => resolve(dirname(file), path)).filter(existsSync);
}

function leadsTo(file, goal, seen = new Set()) {
  if (file === goal) return true;
  if (seen.has(file)) return false;
  seen.add(file);
  return importsOf(file).some((next) => leadsTo(next, goal, seen));
}

const noCircles = {
  create: ({ filename, report }) => ({
    Program(node) {
      for (const file of importsOf(filename).filter((file) => leadsTo(file, filename)))
        report({ node, message: `Importing ${relative('.', file)} leads back to this file.` });
    },
  }),
};

// The floors of src/page/. A folder imports only from those before it.
const FLOORS = ['common', 'core', 'board', 'panel', 'controls', 'features', 'shell'];

// A feature imports only the features that it builds on, which never build on it.
const BUILDS_ON = {
  hand: ['solve', 'mistakes'],
  homework: ['your-code', 'share'],
  compare: ['hand', 'problems'],
  predict: ['solve', 'lessons'],
  present: ['lessons'],
  puzzles: ['problems', 'your-code'],
  share: ['lessons', 'your-code'],
};

/** Why a file of the page may not import another, if it may not. */
function floorFault(file, imported) {
  const [floor, feature] = relative('src/page', file).split(sep);
  const [otherFloor, otherFeature] = relative('src/page', imported).split(sep);
  if (FLOORS.indexOf(otherFloor) > FLOORS.indexOf(floor))
    return `${floor}/ may not import from ${otherFloor}/.`;
  const isOtherFeature = floor === 'features' && otherFloor === floor && otherFeature !== feature;
  if (isOtherFeature && !BUILDS_ON[feature]?.includes(otherFeature))
    return `${feature} does not build on ${otherFeature}. Use a slot, or see BUILDS_ON.`;
  return null;
}

const floors = {
  create: ({ filename, report }) => ({
    'ImportDeclaration, ImportExpression'(node) {
      if (!node.source.value?.startsWith('.')) return;
      const message = floorFault(filename, resolve(dirname(filename), node.source.value));
      if (message) report({ node, message });
    },
  }),
};

// Students read this code, so it is written out.
const SHORTHANDS = [
  {
    selector: 'VariableDeclarator[id.type=ArrayPattern] > ArrayExpression.init',
    message: 'Declare each variable in a statement of its own.',
  },
  {
    selector:
      'VariableDeclarator[id.type=ArrayPattern] > .init[callee.name=/^\\$/] > ArrayExpression',
    message: 'Declare each variable in a statement of its own.',
  },
  {
    selector: 'AssignmentExpression[left.type=ArrayPattern] > ArrayExpression.right',
    message: 'Make each assignment in a statement of its own.',
  },
];

// Svelte throws if a list has a key twice, and a user's data can repeat anything.
const UNSAFE_KEY = {
  selector: 'SvelteEachBlock[key]:not([expression.callee.name=keyed])',
  message: 'Leave the key out, or take it from `keyed`.',
};

export default ts.config(
  { ignores: ['dist', 'test-results', 'tests/fixtures', 'static/starters'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    rules: {
      'no-restricted-syntax': ['error', ...SHORTHANDS, UNSAFE_KEY],
      'svelte/require-each-key': 'off',
      'no-void': ['error', { allowAsStatement: true }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**'],
    plugins: { local: { rules: { 'no-circles': noCircles, floors } } },
    rules: {
      'local/no-circles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layering,
  { files: ['src/page/*/**'], rules: { 'local/floors': 'error' } },
);
