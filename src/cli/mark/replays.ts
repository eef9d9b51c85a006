// A folder with an index of the class, one copy of the page, and a script of each student's run.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../../debugger/report.ts';
import { named, printReport, SAVED_REPORT_ID } from '../../debugger/saved-report.ts';
import { Refusal } from '../command.ts';
import { fragmentOf, pageWith } from '../debug/saved-page.ts';
import type { Row } from './row.ts';

const HEAD = '<!doctype html>\n<html lang="en" data-sudoku-rewind="marks">';
const SIGNS = { right: '✓', wrong: '✗', unfinished: '…', 'not-run': '–' };
const STYLE = `:root { color-scheme: light dark; font: 1rem/1.4 system-ui, sans-serif }
body { margin: 2rem auto; padding: 0 1rem; max-width: 75rem }
table { border-collapse: collapse; width: 100% }
th, td { padding: .4rem .75rem; border-bottom: 1px solid #8886; text-align: start; vertical-align: top }
tbody th, td:last-child { overflow-wrap: anywhere } td:not(:last-child) { white-space: nowrap }
.right { color: light-dark(#116530, #7fd99a) } .wrong { color: light-dark(#a82800, #ffa585) }`;

/** A page on a disk may load a script, but may not fetch. The page's own script runs after this one. */
const LOADER = `<script id="saved-loader">
const [, run] = /^\\?(\\d+)$/.exec(location.search) ?? [];
if (run) document.write('<script id="saved-run" src="runs/' + run + '.js"></' + 'script>');
</script>`;

export class Replays {
  private readonly links = new Map<string, string>();
  private readonly folder: string;
  private readonly title: string;

  constructor(folder: string, title: string) {
    const index = join(folder, 'index.html');
    const isOurs = existsSync(index) && readFileSync(index, 'utf8').startsWith(HEAD);
    if (existsSync(folder) && !isOurs && readdirSync(folder).length > 0)
      throw new Refusal(
        `--html would write in “${folder}”, which has other files. Name a new folder.`,
      );
    this.folder = folder;
    this.title = title;
  }

  async begin(): Promise<void> {
    rmSync(join(this.folder, 'runs'), { recursive: true, force: true });
    mkdirSync(join(this.folder, 'runs'), { recursive: true });
    writeFileSync(join(this.folder, 'replay.html'), await pageWith(LOADER));
  }

  async add(name: string, number: number, report: Report): Promise<void> {
    const saved = named(report);
    const element = {
      id: SAVED_REPORT_ID,
      type: 'text/plain',
      textContent: await printReport(saved),
    };
    const script = `document.title = ${JSON.stringify(`${name}: ${this.title}`)};
document.head.append(Object.assign(document.createElement('script'), ${JSON.stringify(element)}));\n`;
    writeFileSync(join(this.folder, 'runs', `${number}.js`), script);
    this.links.set(name, `replay.html?${number}${fragmentOf(saved)}`);
  }

  writeIndex(rows: Row[], total: number): void {
    const right = rows.filter(({ verdict }) => verdict === 'right').length;
    const unmarked = rows.length < total ? ` ${total - rows.length} more were not marked.` : '';
    const html = `${HEAD}
<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escaped(this.title)}</title><style>${STYLE}</style>
<main><h1>${escaped(this.title)}</h1>
<p>${right} of ${rows.length} are right.${unmarked} Choose a name to replay its run.</p>
<table><thead><tr><th>Name<th>Verdict<th>Passed<th>Line<th>Feedback</thead>
<tbody>\n${rows.map((row) => this.lineOf(row)).join('\n')}\n</tbody></table></main></html>\n`;
    writeFileSync(join(this.folder, 'index.html'), html);
  }

  private lineOf({ name, verdict, passed, total, line, feedback }: Row): string {
    const link = this.links.get(name);
    const label = link ? `<a href="${escaped(link)}">${escaped(name)}</a>` : escaped(name);
    const cells = [total > 0 ? `${passed} of ${total}` : '', line ?? '', escaped(feedback)];
    return `<tr><th>${label}<td class="${verdict}">${SIGNS[verdict]} ${verdict}<td>${cells.join('<td>')}`;
  }
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
