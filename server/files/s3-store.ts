import { Readable } from 'node:stream';
import { AwsClient } from 'aws4fetch';
import type { Config } from '../config';
import { StartupError } from '../refusal';
import type { FileStore } from './file-store';

/** Files in a bucket that exists already. Its name goes in the path, which every S3 service understands. */
export async function s3Store({
  endpoint,
  bucket,
  region,
  accessKey,
  secretKey,
}: NonNullable<Config['s3']>): Promise<FileStore> {
  const client = new AwsClient({
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    region,
    service: 's3',
    retries: 3,
  });

  async function call(method: string, name: string, body?: Uint8Array): Promise<Response> {
    const response = await client.fetch(`${endpoint}/${bucket}/${name}`, {
      method,
      body: body && new Uint8Array(body),
    });
    if (response.ok || (response.status === 404 && method === 'GET')) return response;
    throw new Error(
      `S3 answered ${method} with ${response.status} ${/<Code>(\w+)/.exec(await response.text())?.[1] ?? ''}`.trim(),
    );
  }

  await call('HEAD', '').catch((error: Error) => {
    throw new StartupError(`Cannot use S3_BUCKET at S3_ENDPOINT: ${error.message}.`);
  });

  return {
    put: async (name, bytes) => void (await call('PUT', name, bytes)),
    remove: async (name) => void (await call('DELETE', name)),
    async read(name) {
      const { ok, body } = await call('GET', name);
      if (ok && body) return Readable.from(body, { objectMode: false });
      await body?.cancel();
      return undefined;
    },
  };
}
