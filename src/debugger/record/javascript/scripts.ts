// A program's files, parsed and rewritten. A host loads them.
import { isCode, LINES_PER_FILE, type ProgramFile } from '../../program.ts';
import type { FunctionInfo, Request, StatementInfo } from '../recorder.ts';
import { Halt } from './ending.ts';
import { functionsIn, instrument, writersIn, type Watched } from './instrument.ts';
import { lineHooks, outlineOf } from './lines.ts';
import { parseScript, unsupportedLine, type Format, type Script } from './parse.ts';
import { functionsOf } from './syntax.ts';
import { treeHooks, type Site } from './tree-hooks.ts';
import { isForWebPage } from './web-page.ts';

/** What Node would take a file for, if its surroundings say so. */
export type FormatOf = (name: string) => Format | undefined;

export interface Rewritten {
  code: string;
  format: Format;
}

export class Scripts {
  readonly functions: FunctionInfo[];
  readonly outline: StatementInfo[];
  readonly areForWebPage: boolean;
  /** For a tree of calls: the named functions of the files that have been rewritten. */
  readonly sites: Site[] = [];
  private readonly scripts: (Script | Halt | null)[];
  private readonly watched: Watched | null;
  private readonly request: Request;

  constructor(request: Request, formatOf: FormatOf) {
    const { files, isWatched, trace, tree } = request;
    this.request = request;
    this.scripts = files.map((file, at) => (isCode(file, at) ? parsed(file, at, formatOf) : null));
    const trees = this.scripts.map((script) => (script && 'tree' in script ? script.tree : null));
    this.functions = trees.flatMap((tree, file) => (tree ? functionsOf(tree, file) : []));
    this.outline = trees.flatMap((tree, file) => (tree && trace ? outlineOf(tree, file) : []));
    const parsedTrees = trees.filter((tree) => tree !== null);
    this.areForWebPage = parsedTrees.some(isForWebPage);
    if (trace || tree) this.watched = functionsIn(parsedTrees);
    else this.watched = isWatched ? writersIn(parsedTrees) : null;
  }

  /** Whether any of them is an ES module, or loads one. */
  get useImports(): boolean {
    return this.scripts.some((script) => script && 'tree' in script && script.hasImports);
  }

  /** `null` for data. A file that does not parse gives its error, which counts once it is loaded. */
  rewritten(file: number): Rewritten | Halt | null {
    const script = this.scripts[file];
    if (!script || script instanceof Halt) return script;
    const { trace, tree, mostSteps } = this.request;
    const additions = [
      ...(tree ? [treeHooks(script.tree, file, this.sites, tree.changers)] : []),
      ...(trace ? [lineHooks(script.tree, file)] : []),
    ];
    const { watched } = this;
    const countsCalls = mostSteps !== null && !watched;
    const rewriting = { watched, watchesGrids: !tree, countsCalls, additions };
    return { code: instrument(script, file, rewriting), format: script.format };
  }
}

function parsed(file: ProgramFile, index: number, formatOf: FormatOf): Script | Halt {
  const firstLine = index * LINES_PER_FILE;
  const unsupported = unsupportedLine(file.text);
  const message =
    'TypeScript’s namespaces and decorators do not run here. Use plain functions or a class.';
  if (unsupported) return new Halt('ours', message, firstLine + unsupported);
  try {
    return parseScript(file, formatOf(file.name));
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    const text = `SyntaxError: ${message.replace(/ \(\d+:\d+\)/, '')}`;
    return new Halt('syntax', text, firstLine + (loc?.line ?? 1));
  }
}
