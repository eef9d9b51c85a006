// Node's own two loaders find and run the program's files. We only hand them the rewritten text.
import fs from 'node:fs';
import Module, { register } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { relative } from 'pathe';
import { languageOfFile } from '../../../debugger/languages.ts';
import { Halt, named } from '../../../debugger/record/javascript/ending.ts';
import type { Surroundings } from '../../../debugger/record/javascript/host.ts';
import type { Format } from '../../../debugger/record/javascript/parse.ts';
import type { Scripts } from '../../../debugger/record/javascript/scripts.ts';
import { BATCH_MARK } from '../../../debugger/record/recorder.ts';
import type { HookData, Source } from './hooks.ts';
import { intercept } from './intercept.ts';

interface Compiling {
  _compile(code: string, path: string, format: Format): void;
}

/** The part of the CommonJS loader that tools such as ts-node have always built on. */
const loader = Module as unknown as {
  _load(path: string, parent: null, isMain: boolean): unknown;
  _extensions: Record<string, (module: Compiling, path: string) => void>;
};
const { existsSync, readFileSync } = fs;
/** By this global, a module that we stand in for reaches its value. */
const STAND_INS = '$$standIns';

export function formatOfPackage(name: string): Format | undefined {
  for (let path = resolve(name); path !== dirname(path); path = dirname(path)) {
    const file = join(dirname(path), 'package.json');
    if (!existsSync(file)) continue;
    const { type } = JSON.parse(readFileSync(file, 'utf8').trim());
    return type === 'module' || type === 'commonjs' ? type : undefined;
  }
}

export function prepare(
  scripts: Scripts,
  surroundings: Surroundings,
  file: number,
  isMain: boolean,
): () => unknown {
  const paths = surroundings.request.files.map(({ name }) => resolve(name));
  const rewritten = paths.map((_, at) => scripts.rewritten(at));
  const start = rewritten[file]!;
  if (start instanceof Halt) throw start;
  if (isMain && start.format === 'module')
    start.code = `if ('main' in import.meta) import.meta.main = true;${start.code}`;

  const prepared = { paths, rewritten };
  hookRequire(prepared, surroundings);
  if (scripts.useImports) hookImport(prepared, surroundings);
  if (start.format === 'module') return () => import(pathToFileURL(paths[file]).href);
  return () => {
    loader._load(paths[file], null, isMain);
  };
}

interface Prepared {
  paths: string[];
  rewritten: ReturnType<Scripts['rewritten']>[];
}

function hookRequire({ paths, rewritten }: Prepared, surroundings: Surroundings): void {
  const { request, watcher, keyboard } = surroundings;
  const home = process.cwd();
  const plain = loader._extensions['.js'];
  function compile(module: Compiling, path: string): void {
    const file = paths.indexOf(path);
    const script = rewritten[file];
    if (script instanceof Halt) throw script;
    if (script) return module._compile(named(script.code, file), path, script.format);
    watcher.noteFile(relative(home, path), true);
    plain(module, path);
  }
  const isTyped = languageOfFile(request.files[0].name) === 'typescript';
  for (const ending of isTyped ? ['.js', '.ts'] : ['.js']) loader._extensions[ending] = compile;

  intercept(loader, '_load', (load, values) => {
    const name = String(values[0]);
    return Object.hasOwn(keyboard.packages, name) ? keyboard.packages[name] : load(...values);
  });
}

function hookImport({ paths, rewritten }: Prepared, { request, keyboard }: Surroundings): void {
  const standIns: Record<string, unknown> = { ...keyboard.packages };
  const sources: Record<string, Source> = {};
  for (const [file, path] of paths.entries()) {
    const script = rewritten[file];
    const { href } = pathToFileURL(path);
    if (script instanceof Halt) {
      standIns[file] = script;
      sources[href] = { format: 'module', source: `throw ${STAND_INS}[${file}];` };
    } else if (script?.format === 'module') {
      sources[href] = { format: 'module', source: named(script.code, file) };
    } else if (script) {
      // With no source, it is handed on to the CommonJS loader.
      sources[href] = { format: 'commonjs' };
    } else {
      sources[href] = { source: request.files[file].text };
    }
  }
  Object.defineProperty(globalThis, STAND_INS, { value: standIns });
  const packages = Object.keys(keyboard.packages).map((name) => [
    name,
    `data:text/javascript,export default ${STAND_INS}['${name}'];`,
  ]);
  const data: HookData = {
    sources,
    packages: Object.fromEntries(packages),
    home: process.cwd(),
    batchMark: BATCH_MARK,
  };
  register('./node-hooks.js', import.meta.url, { data });
}
