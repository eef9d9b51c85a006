import { INPUT, type Command } from './command.ts';

export function generalHelp(commands: Record<string, Command>): string[] {
  return [
    'Usage: sudoku-rewind [COMMAND]',
    '',
    'Watch backtracking solve a Sudoku, and step forward and back through any run.',
    '',
    ...table([
      ...Object.entries(commands).map(([name, { operand, summary }]) => [
        operand ? `${name} ${operand.name}` : name,
        summary,
      ]),
      ['COMMAND --help', "List a command's options"],
      ['--version', 'Print the version'],
    ]),
    '',
    ...INPUT.help,
    'For example: sudoku-rewind solve .2..4..2.3.4..13',
    '',
    'Exit status: 0; 1 if a puzzle was not solved or not valid; 2 for a wrong call, or for',
    'input that is unreadable in whole or in part.',
  ];
}

export function commandHelp(name: string, { summary, operand, options }: Command): string[] {
  const rows = Object.entries(options).map(([key, { value, help }]) => [
    value ? `--${key} ${value}` : `--${key}`,
    help,
  ]);
  const usage = [name, ...(operand ? [operand.name] : []), ...rows.map(([form]) => `[${form}]`)];
  return [
    `Usage: sudoku-rewind ${usage.join(' ')}`,
    '',
    `${summary}.`,
    ...(operand?.help ?? []),
    '',
    ...table([...rows, ['--help', 'Print this help']]),
  ];
}

function table(rows: string[][]): string[] {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`);
}
