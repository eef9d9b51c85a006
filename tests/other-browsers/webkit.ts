import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { vi } from 'vitest';
import { findCommand, WINDOW, type Driver } from './driver.ts';

/** WebDriver's codes for the keys that are no characters. */
const KEYS = { Control: '\uE009', End: '\uE010', ArrowLeft: '\uE012' };

const ENVIRONMENT = {
  ...process.env,
  // To optimize Python's WebAssembly takes longer than the one test that runs it.
  JSC_useOMGJIT: 'false',
  // Drawing directly is quicker than imitating a graphics card.
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's MiniBrowser, over plain WebDriver. It has no headless mode. */
export async function startWebKit(): Promise<Driver> {
  const port = await freePort();
  const hasDisplay = process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  const words = [
    ...(hasDisplay ? [] : [findCommand(['xvfb-run'], 'xvfb'), '--auto-servernum']),
    findCommand(['WebKitWebDriver'], 'webkit2gtk-driver'),
    `--port=${port}`,
  ];
  const [command, ...args] = words;
  // In a group of their own, so that the display, the driver and the browser end together.
  const server = spawn(command, args, { detached: true, stdio: 'ignore', env: ENVIRONMENT });
  const end = (): void => {
    process.kill(-server.pid!);
  };

  async function send(method: string, path: string, body?: object) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => send('GET', '/status'), 60_000);
    const { sessionId, capabilities } = await send('POST', '/session', { capabilities: {} });
    const session = `/session/${sessionId}`;
    const post = (path: string, body = {}) => send('POST', session + path, body);
    const act = (type: string, actions: object[]) =>
      post('/actions', { actions: [{ type, id: type, actions }] });
    await post('/window/rect', WINDOW);
    return {
      version: capabilities.browserVersion,
      goto: (url) => post('/url', { url }),
      evaluate: (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] }),
      click: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      press(...keys) {
        const values = keys.map((key) => KEYS[key] ?? key);
        return act('key', [
          ...values.map((value) => ({ type: 'keyDown', value })),
          ...values.toReversed().map((value) => ({ type: 'keyUp', value })),
        ]);
      },
      screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
      close: () => send('DELETE', session).finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}
