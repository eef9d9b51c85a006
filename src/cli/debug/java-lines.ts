// The JDK reads no JSON, so a request is written as a query string. `Request.java` reads it.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { isCode, type ProgramFile } from '../../debugger/program.ts';
import type { Request } from '../../debugger/record/recorder.ts';
import type { Scratch } from './scratch.ts';

type Fields = Record<string, unknown[]>;

export class JavaLines {
  private readonly prepared = new Set<string>();
  private readonly classes: string;

  constructor({ classes }: Scratch) {
    this.classes = classes;
  }

  ofRun(request: Request): string {
    const name = nameOf(request);
    const place: Fields =
      request.mostSteps === null
        ? { classes: [join(this.classes, name)], source: sourcesOf(request.files) }
        : { classes: [join(this.classes, 'edited')], package: [name] };
    return queryOf({ ...fieldsOf(request), ...place });
  }

  ofBatch(unedited: ProgramFile[], requests: Request[]): string | null {
    const batch = new Map(requests.map((request) => [nameOf(request), request]));
    for (const name of batch.keys()) if (this.prepared.has(name)) batch.delete(name);
    for (const name of batch.keys()) this.prepared.add(name);
    if (batch.size === 0) return null;
    return queryOf({
      ...fieldsOf(requests[0]),
      classes: [join(this.classes, 'edited')],
      source: sourcesOf(unedited),
      package: [...batch.keys()],
      edited: [...batch.values()].flatMap(({ files }) =>
        sourcesOf(files.slice(0, unedited.length)),
      ),
    });
  }
}

/** Two requests of one name can run the same classes. */
function nameOf({ files, entry, isWatched, trace, tree, mostSteps }: Request): string {
  const code = entry && 'code' in entry.call ? entry.call.code : '';
  const parts = [sourcesOf(files).filter(Boolean), code, isWatched, !trace, !tree, !mostSteps];
  return `v${createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16)}`;
}

function sourcesOf(files: ProgramFile[]): string[] {
  return files.map((file, at) => (isCode(file, at) ? file.text : ''));
}

function fieldsOf(request: Request): Fields {
  const { entry, args, input, isWatched, seconds, trace, tree, mostWrites, mostSteps } = request;
  const named = entry && 'path' in entry.call ? entry.call : null;
  const code = entry && 'code' in entry.call ? [entry.call.code] : [];
  const cellsOf = (board: unknown[]): string =>
    board.map((value) => (typeof value === 'string' ? `'${value}` : `${value}`)).join();
  return {
    steps: mostSteps === null ? [] : [mostSteps],
    watched: [isWatched],
    seconds: [seconds],
    lines: trace ? [trace.lines] : [],
    stretch: trace?.stretches.flat() ?? [],
    input: input === null ? [] : [input],
    arg: args,
    signature: request.signatures,
    seed: [request.seed],
    writes: mostWrites === null ? [] : [mostWrites],
    code,
    entry: named ? [named.path] : [],
    value: named && 'values' in named ? named.values : [],
    trial: named && 'trials' in named ? named.trials.map((args) => JSON.stringify(args)) : [],
    function: tree?.functions ?? [],
    finds: tree ? [tree.findsRecursion] : [],
    calls: tree ? [tree.mostCalls] : [],
    changers: tree ? [tree.changers] : [],
    board: entry?.boards.map(cellsOf) ?? [],
  };
}

function queryOf(fields: Fields): string {
  const pairs = Object.entries(fields).flatMap(([name, values]) =>
    values.map((value) => [name, String(value)]),
  );
  return String(new URLSearchParams(pairs));
}
