import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const errorXml = (code) => `<?xml version="1.0"?><Error><Code>${code}</Code></Error>`;

/** A bucket on loopback, for the faults that a real one cannot be made to have. `misbehave` answers first, if it returns true. */
export async function fakeS3() {
  const server = createServer(async (request, response) => {
    const name = request.url.split('/').at(-1);
    if (s3.misbehave?.(request, response, s3.objects.get(name))) return;
    const fail = (code) => response.writeHead(404).end(errorXml(code));
    const body = await buffer(request).catch(() => undefined);

    if (!body || !s3.hasBucket) fail('NoSuchBucket');
    else if (name === '') response.end();
    else if (request.method === 'PUT') response.end(void s3.objects.set(name, body));
    // Google's storage answers 404 to a deletion too.
    else if (!s3.objects.has(name)) fail('NoSuchKey');
    else if (request.method === 'DELETE') response.writeHead(204).end(void s3.objects.delete(name));
    else {
      const from = Number(/\d+/.exec(request.headers.range ?? '0'));
      response.writeHead(from ? 206 : 200).end(s3.objects.get(name).subarray(from));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const s3 = {
    env: {
      S3_ENDPOINT: `http://127.0.0.1:${server.address().port}`,
      S3_BUCKET: 'haluan',
      S3_ACCESS_KEY: 'key',
      S3_SECRET_KEY: 'secret',
    },
    objects: new Map(),
    hasBucket: true,
    misbehave: undefined,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return s3;
}
