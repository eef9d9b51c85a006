import type { ServerResponse } from 'node:http';
import type { Report } from '../../debugger/report.ts';
import { newId, type NamedReport } from '../../debugger/saved-report.ts';
import type { Options } from '../command.ts';
import { warn } from '../output.ts';
import { answerWith, listen } from '../serve.ts';
import { FileChanges } from './file-changes.ts';
import { pageOf } from './saved-page.ts';

const LOCALHOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** Examines the program. It names each file that matters to it, and gives up when the signal says so. */
export type Examine = (
  onRead: (path: string) => void,
  signal: AbortSignal,
  onVerdict?: (report: Report) => Promise<void>,
) => Promise<Report>;

/** Serves a program's run, and examines it again whenever one of its files is saved. */
export async function watch(
  path: string,
  options: Options,
  examine: Examine,
  packedTask?: string,
): Promise<void> {
  const listeners = new Set<ServerResponse>();
  const changes = new FileChanges(() => {
    latest = refresh();
    if (page) latest.catch(({ message }) => warn(message));
  });
  let page = '';
  let version = '';
  let onFirstPage = (): void => {};
  let examining = new AbortController();

  async function refresh(): Promise<void> {
    examining.abort();
    const { signal } = (examining = new AbortController());
    changes.expectCodeNear(path);
    // A page that an earlier command has left open must reload too.
    const id = newId();
    const onVerdict = (report: Report): Promise<void> => publish({ id, report }, 'verdict', signal);
    const report = await examine((file) => changes.follow(file), signal, onVerdict);
    await publish({ id, report }, 'whole', signal);
  }

  async function publish(saved: NamedReport, stage: string, signal: AbortSignal): Promise<void> {
    const fresh = await pageOf(saved, packedTask);
    if (signal.aborted) return;
    // A compiler cannot tell a missing class from a mistyped name.
    if (!['missing', 'syntax'].includes(saved.report.recording.ending.reason))
      changes.expectNoCode();
    version = `${saved.id} ${stage}`;
    page = fresh + reloadAfter(version);
    for (const listener of listeners) listener.write(`data: ${version}\n\n`);
    onFirstPage();
  }

  const hasPage = new Promise<void>((resolve) => (onFirstPage = resolve));
  let latest = refresh();
  const answer = answerWith(() => page);
  try {
    // A save may have made it give up one examination for another.
    while (!page) await Promise.race([latest, hasPage]);
    latest.catch(({ message }) => warn(message));
    await listen(options, (request, response) => {
      // Another site could give its own name to this address, and so read the program.
      if (!LOCALHOST.test(request.headers.host ?? '')) response.writeHead(403).end();
      else if (request.url !== '/versions') answer(request, response);
      else {
        response.writeHead(200, { 'Content-Type': 'text/event-stream' });
        response.write(`data: ${version}\n\n`);
        listeners.add(response.on('close', () => listeners.delete(response)));
      }
    });
  } catch (error) {
    changes.stop();
    throw error;
  }
}

/**
 * Without its fragment, the page opens at a new run's fault. When the same run's cause arrives, it
 * keeps its place. The script takes itself out of the document, so that no file saved from the page
 * has it.
 */
function reloadAfter(version: string): string {
  const [id] = version.split(' ');
  return `<script>
document.currentScript.remove();
if (location.protocol === 'http:')
  new EventSource('/versions').onmessage = ({ data }) => 
    data !== '${version}' && (data.startsWith('${id} ') ? location.reload() : location.replace('/'));
</script>`;
}
