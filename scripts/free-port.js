import { once } from 'node:events';
import { createServer } from 'node:net';

export async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

if (process.argv[1]?.endsWith('free-port.js')) console.log(String(await freePort()));
