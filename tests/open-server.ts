import { once } from 'node:events';
import { createServer } from 'node:http';

/** A server that allows everything, and keeps the paths that it is asked for. */
export async function openServer() {
  const asked = [];
  const headers = { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' };
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.writeHead(200, headers).end();
  });
  server.on('upgrade', ({ url }, socket) => {
    asked.push(url);
    socket.destroy();
  });
  // It ends with the tests' process, and does not keep that alive.
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { asked, host: `127.0.0.1:${server.address().port}` };
}
