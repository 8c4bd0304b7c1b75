import { Readable } from 'node:stream';
import { AwsClient } from 'aws4fetch';
import type { Config } from '../config';
import { StartupError } from '../refusal';
import type { FileStore } from './file-store';

/** Stores files in an existing bucket. URLs are path-style, which every S3 service understands. */
export async function s3Store(settings: NonNullable<Config['s3']>): Promise<FileStore> {
  const { endpoint, bucket, region, accessKey, secretKey } = settings;
  const client = new AwsClient({
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    region,
    service: 's3',
    retries: 3,
  });

  async function requestObject(method: string, name: string, body?: Uint8Array): Promise<Response> {
    const response = await client.fetch(`${endpoint}/${bucket}/${name}`, {
      method,
      body: body && new Uint8Array(body),
    });
    if (response.ok || (response.status === 404 && method === 'GET')) return response;
    const code = /<Code>(\w+)/.exec(await response.text())?.[1] ?? '';
    throw new Error(`S3 answered ${method} with ${response.status} ${code}`.trim());
  }

  await requestObject('HEAD', '').catch((error: Error) => {
    throw new StartupError(`Cannot use S3_BUCKET at S3_ENDPOINT: ${error.message}.`);
  });

  return {
    put: async (name, bytes) => void (await requestObject('PUT', name, bytes)),
    remove: async (name) => void (await requestObject('DELETE', name)),
    async read(name) {
      const { ok, body } = await requestObject('GET', name);
      if (ok && body) return Readable.from(body, { objectMode: false });
      await body?.cancel();
      return undefined;
    },
  };
}
