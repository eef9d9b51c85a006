import { unwatchFile, watchFile } from 'node:fs';
import type { ServerResponse } from 'node:http';
import type { Report } from '../../debugger/report.ts';
import type { Options } from '../command.ts';
import { warn } from '../output.ts';
import { answerWith, listen } from '../serve.ts';
import { pageOf } from './saved-page.ts';

/** Polling also sees an editor that saves by putting a new file in the old one's place. */
const POLL_MS = 250;
const LOCALHOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** Without its fragment, the page opens at the new run's fault. */
const reloadAfter = (version: number): string =>
  `<script>new EventSource('/versions').onmessage = ({ data }) => data !== '${version}' && location.replace('/');</script>`;

/** Examines the program. It names each file as it reads it, and gives up when the signal says so. */
export type Examine = (onRead: (path: string) => void, signal: AbortSignal) => Promise<Report>;

/** Serves a program's run, and examines it again whenever one of its files is saved. */
export async function watch(options: Options, examine: Examine): Promise<void> {
  const [watched, listeners] = [new Set<string>(), new Set<ServerResponse>()];
  let [page, version, examining] = ['', 0, new AbortController()];

  async function refresh(): Promise<void> {
    examining.abort();
    const { signal } = (examining = new AbortController());
    const report = await examine(follow, signal);
    if (signal.aborted) return;
    const fresh = await pageOf(report);
    // A page that an earlier command has left open must reload too.
    version = Date.now();
    page = fresh + reloadAfter(version);
    for (const listener of listeners) listener.write(`data: ${version}\n\n`);
  }

  function follow(path: string): void {
    if (watched.has(path)) return;
    watched.add(path);
    watchFile(path, { interval: POLL_MS }, () => refresh().catch(({ message }) => warn(message)));
  }

  const answer = answerWith(() => page);
  try {
    await refresh();
    await listen(options, (request, response) => {
      // Another site could give its own name to this address, and so read the program.
      if (!LOCALHOST.test(request.headers.host ?? '')) return void response.writeHead(403).end();
      if (request.url !== '/versions') return answer(request, response);
      response
        .writeHead(200, { 'Content-Type': 'text/event-stream' })
        .write(`data: ${version}\n\n`);
      listeners.add(response.on('close', () => listeners.delete(response)));
    });
  } catch (error) {
    for (const path of watched) unwatchFile(path);
    throw error;
  }
}
