// The page has no loader of Node's, so there every file is turned into a CommonJS function.
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import MagicString from 'magic-string';
import { dirname, join, relative } from 'pathe';
import { transform } from 'sucrase';
import { languageOfFile } from '../../languages.ts';
import { Halt, named } from './ending.ts';
import type { Surroundings } from './host.ts';
import type { Scripts } from './scripts.ts';

export const FOLDER = '/program';
const IMPORT_META = '$$meta';
const ENDINGS = ['', '.js', '.ts', '.mjs', '.cjs', '.json', '/index.js', '/index.ts'];

/** What stands in for Node. */
export interface StandIns {
  globals: Record<string, unknown>;
  /** Any module that is not one of the program's files. */
  require(name: string): unknown;
}

interface Module {
  exports: unknown;
}

export class PageModules {
  private readonly loaded = new Map<number, Module>();
  private main: Module | null = null;
  private readonly scripts: Scripts;
  private readonly surroundings: Surroundings;
  private readonly standIns: StandIns;

  constructor(scripts: Scripts, surroundings: Surroundings, standIns: StandIns) {
    this.scripts = scripts;
    this.surroundings = surroundings;
    this.standIns = standIns;
  }

  /** Compiles a file, and gives what runs it. Only the first to be loaded may `await` at its top. */
  prepare(file: number, isMain: boolean): () => unknown {
    const script = this.scripts.rewritten(file)!;
    if (script instanceof Halt) throw script;
    const isModule = script.format === 'module';
    const kind = isModule && this.loaded.size === 0 ? 'async function' : 'function';
    const module = { exports: {} };
    this.loaded.set(file, module);
    if (isMain) this.main = module;
    const names = this.namesFor(file, module, isModule);
    try {
      const body = isModule ? asCommonJs(script.code) : script.code;
      // The inner function lets the program declare those names again. Its first line stays line 1.
      const code = `({${Object.keys(names)}}) => ${kind} () {${body}\n}`;
      const isEdited = this.surroundings.request.mostSteps !== null;
      const make = evaluate(named(code, file), !isEdited);
      return make(names).bind(isModule ? undefined : module.exports);
    } catch (error) {
      throw new Halt('ours', `Its code could not be prepared to run here (${error}).`);
    }
  }

  private namesFor(file: number, module: Module, isModule: boolean): Record<string, unknown> {
    const filename = join(FOLDER, this.surroundings.request.files[file].name);
    const folder = dirname(filename);
    const require = (path: string): unknown => this.require(path, folder);
    const shared = {
      ...this.standIns.globals,
      exports: module.exports,
      require: Object.assign(require, { main: this.main }),
    };
    if (!isModule) return { ...shared, module, __filename: filename, __dirname: folder };
    const meta = { url: `file://${filename}`, filename, dirname: folder };
    return { ...shared, [IMPORT_META]: { ...meta, main: module === this.main } };
  }

  private require(path: string, folder: string): unknown {
    if (!path.startsWith('.')) return this.standIns.require(path);
    const { request, watcher } = this.surroundings;
    const files = [...request.files, ...request.others];
    const [found] = namesOfModule(relative(FOLDER, join(folder, path))).flatMap((wanted) =>
      files.filter(({ name }) => name === wanted),
    );
    if (!found) throw new Halt('missing', `Cannot find module '${path}'`);
    watcher.noteFile(found.name, true);
    if (!languageOfFile(found.name)) return JSON.parse(found.text.replace(/^\uFEFF/, ''));

    const file = request.files.indexOf(found);
    // The run is made again, with this among its files.
    if (file < 0) watcher.halt('ours', `${found.name} cannot be loaded in the page.`);
    if (!this.loaded.has(file)) this.prepare(file, false)();
    return this.loaded.get(file)!.exports;
  }
}

/** The files that an import may mean. TypeScript names its own files with `.js`. */
function namesOfModule(path: string): string[] {
  return [...ENDINGS.map((ending) => join(path + ending)), path.replace(/js$/, 'ts')];
}

/** A module has no `require`, so the program must not reach the one that its imports become. */
function asCommonJs(code: string): string {
  const text = new MagicString(code);
  full(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), (node) => {
    if (node.type === 'MetaProperty' && node.meta.name === 'import')
      text.update(node.start, node.end, IMPORT_META);
    if (node.type === 'Identifier' && node.name === 'require') text.prependRight(node.start, '$$');
  });
  return transform(text.toString(), { transforms: ['imports'], disableESTransforms: true }).code;
}

type Compiled = (names: Record<string, unknown>) => () => unknown;

/** WebKit's stack has no lines for an `eval`, so a worker loads the function as a script. */
function evaluate(code: string, needsLines: boolean): Compiled {
  const scope = globalThis as { importScripts?(address: string): void; $$program?: Compiled };
  if (!scope.importScripts || !needsLines) return (0, eval)(code);
  scope.importScripts(`data:text/javascript;charset=utf-8,$$program=${encodeURIComponent(code)}`);
  return scope.$$program!;
}
