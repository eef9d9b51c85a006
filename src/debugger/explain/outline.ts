import type { StatementInfo, StatementKind } from '../record/recorder.ts';

export interface Statement {
  kind: StatementKind;
  line: number;
  lastLine: number;
  sets: string[];
  uses: string[];
}

export function holds({ line, lastLine }: Statement, inner: number): boolean {
  return line <= inner && inner <= lastLine;
}

/** A program's statements, in any language. */
export class Outline {
  readonly statements: Statement[];

  constructor(infos: StatementInfo[]) {
    this.statements = infos
      .map(([kind, line, lastLine, sets, uses]) => ({ kind, line, lastLine, sets, uses }))
      .sort((a, b) => a.line - b.line || b.lastLine - a.lastLine);
  }

  /** Those that begin on this line, or that it continues. */
  at(line: number): Statement[] {
    const start = this.statements.findLast((statement) => holds(statement, line))?.line;
    return this.statements.filter((statement) => statement.line === start);
  }

  is(line: number, ...kinds: StatementKind[]): boolean {
    return this.at(line).some(({ kind }) => kinds.includes(kind));
  }

  uses(line: number): string[] {
    return this.at(line).flatMap(({ kind, uses }) => (kind === 'function' ? [] : uses));
  }

  sets(line: number): string[] {
    return this.at(line).flatMap(({ sets }) => sets);
  }

  functionAround(line: number): Statement | undefined {
    return this.statements.findLast((each) => each.kind === 'function' && holds(each, line));
  }

  /** Those of its own function, outermost first. */
  loopsAround(line: number): Statement[] {
    const start = this.functionAround(line)?.line ?? 0;
    return this.statements.filter(
      (each) => each.kind === 'loop' && each.line >= start && holds(each, line),
    );
  }

  /** The nearest statement above a line that gives a name its value. A `while` counts for its test's names. */
  definition(name: string, line: number): Statement | undefined {
    const isVisible = (each: Statement): boolean =>
      holds(each.kind === 'function' ? each : (this.functionAround(each.line) ?? WHOLE), line);
    return this.statements.findLast((each) =>
      each.kind === 'loop' && holds(each, line)
        ? countersOf(each).includes(name)
        : each.line < line && each.sets.includes(name) && isVisible(each),
    );
  }

  /** The loops over digits: each is the innermost around a function's call of itself. */
  get searchLoops(): Statement[] {
    const recursions = this.statements.filter(
      ({ kind, line, uses }) =>
        kind !== 'function' && uses.includes(this.functionAround(line)?.uses[0] ?? ''),
    );
    return [...new Set(recursions.flatMap(({ line }) => this.loopsAround(line).slice(-1)))];
  }
}

const WHOLE: Statement = { kind: 'function', line: 0, lastLine: Infinity, sets: [], uses: [] };

export function countersOf(loop: Statement): string[] {
  return loop.sets.length > 0 ? loop.sets : loop.uses.slice(0, 1);
}
