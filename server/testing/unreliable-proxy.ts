import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * Stands between Haluan and a server on loopback, as a network does. `failAt(text, how)` spoils the next connection
 * that sends this text:
 * - `silence`: nothing more passes in either direction, and nobody is told;
 * - `lose answer`: the text arrives, and then the connection is reset;
 * - `reset`: the connection is reset before the text arrives;
 * - `open`: nothing is spoilt, and the test only learns that the text was sent.
 */
export async function unreliableProxy(address) {
  const target = new URL(address);
  const sockets = new Set();
  let trap;

  const server = createServer((client) => {
    const upstream = connect(Number(target.port), target.hostname);
    let state = 'open';
    for (const socket of [client, upstream]) {
      sockets.add(socket.on('error', () => undefined));
      socket.on('close', () => state !== 'silence' && [client, upstream].forEach((each) => each.destroy()));
    }
    upstream.on('data', (chunk) => {
      if (state === 'lose answer') client.resetAndDestroy();
      else if (state === 'open' && !proxy.isSilent) client.write(chunk);
    });
    client.on('data', (chunk) => {
      if (trap && chunk.includes(trap.text)) {
        state = trap.how;
        trap.sprung();
        trap = undefined;
      }
      if (state === 'reset') client.resetAndDestroy();
      else if (state !== 'silence' && !proxy.isSilent) upstream.write(chunk);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const proxy = {
    url: Object.assign(new URL(address), { port: server.address().port }).href,
    /** While this is set, every connection is silent. */
    isSilent: false,
    /** Resolves when it has happened. */
    failAt: (text, how) => new Promise((sprung) => (trap = { text, how, sprung })),
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
  return proxy;
}
