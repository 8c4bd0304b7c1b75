import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import http, { type ClientRequest, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import type { Config } from '../config';
import { Deadline, waitFor } from '../deadline';
import { StartupError, Unavailable } from '../refusal';
import { sizeOf, type Content, type FileStore } from './file-store';

const ANSWER = { name: 'an answer from S3', message: 'filesDown' } as const;
const RETRY_AFTER_MS = [50, 200, 800];

interface Call {
  method: 'GET' | 'HEAD' | 'PUT' | 'DELETE';
  name: string;
  content?: Content;
  /** The byte from which a download goes on. */
  from?: number;
}

/** A response that is no success has been read to its end, and `error` is its text. */
type Answer = { response: IncomingMessage; status: number; error?: string };

/** Stores files in an existing bucket. It uses Node's own client, because `fetch` keeps a whole upload in memory. */
export function s3Store(settings: NonNullable<Config['s3']>): FileStore {
  const { bucketUrl, region, accessKey: accessKeyId, secretKey: secretAccessKey } = settings;
  const signing = { accessKeyId, secretAccessKey, region, service: 's3', cache: new Map() };

  async function attempt({ method, name, content, from }: Call): Promise<Answer> {
    const { url, headers } = await new AwsV4Signer({
      ...signing,
      method,
      url: `${bucketUrl}/${name}`,
    }).sign();
    if (content) headers.set('content-length', String(sizeOf(content)));
    if (from) headers.set('range', `bytes=${from}-`);
    let request: ClientRequest | undefined;

    async function send(): Promise<Answer> {
      request = (url.protocol === 'https:' ? https : http).request(url, {
        method,
        headers: Object.fromEntries(headers),
      });
      // An error that comes after the response has begun is reported by the response as well.
      request.on('error', () => undefined);
      if (content && 'path' in content) pipeline(createReadStream(content.path), request, () => undefined);
      else request.end(content);
      const [response] = (await once(request, 'response')) as [IncomingMessage];
      const status = response.statusCode ?? 0;
      if (status >= 300) return { response, status, error: await text(response) };
      return { response: method === 'GET' ? response : response.resume(), status };
    }
    return waitFor(ANSWER, send, () => request?.destroy());
  }

  /** Tries again after a broken connection, and after an answer that S3 documents as passing. */
  async function call(given: Call, [pause, ...later] = RETRY_AFTER_MS): Promise<Answer> {
    const answer = await attempt(given).catch((error: Error) => {
      if (error instanceof Unavailable) throw error;
      if (!pause) throw new Unavailable('filesDown', `S3 cannot be reached (${error.message})`);
    });
    if (answer && !(pause && (answer.status >= 500 || answer.status === 429))) return answer;
    await sleep(pause);
    return call(given, later);
  }

  /** Returns undefined if the bucket is there and the file is not. */
  async function callOnFile(given: Call): Promise<Answer | undefined> {
    const answer = await call(given);
    if (answer.error === undefined) return answer;
    if (answer.status !== 404 || given.method === 'PUT') throw failure(answer, region);
    if (!answer.error.includes('NoSuchKey')) await requireBucket();
    return undefined;
  }

  async function requireBucket(): Promise<void> {
    const answer = await call({ method: 'HEAD', name: '' });
    if (answer.error !== undefined) throw failure(answer, region);
  }

  /** Yields a file's bytes, and goes on from where it was if the connection breaks. */
  async function* download(
    name: string,
    response: IncomingMessage,
    deadline: Deadline,
    from = 0,
  ): AsyncGenerator<Buffer> {
    const chunks = response[Symbol.asyncIterator]();
    let position = from;
    try {
      for (;;) {
        const { done, value } = await deadline.run(() => waitFor(ANSWER, () => chunks.next()));
        if (done) return;
        position += value.length;
        yield value;
      }
    } catch (error) {
      if (error instanceof Unavailable) throw error;
      const rest =
        position > from && (await deadline.run(() => call({ method: 'GET', name, from: position })));
      if (rest && rest.status === 206) return yield* download(name, rest.response, deadline, position);
      if (rest) rest.response.destroy();
      throw new Unavailable('filesDown', 'S3 broke off a download');
    } finally {
      response.destroy();
    }
  }

  return {
    put: async (name, content) => void (await callOnFile({ method: 'PUT', name, content })),
    remove: async (name) => void (await callOnFile({ method: 'DELETE', name })),
    async read(name) {
      const { response } = (await callOnFile({ method: 'GET', name })) ?? {};
      if (!response) return undefined;
      const stream = Readable.from(download(name, response, Deadline.current()), { objectMode: false });
      return stream.once('close', () => response.destroy());
    },
    check: () =>
      requireBucket().catch(({ message }: Error) => {
        throw new StartupError(`Cannot use S3_BUCKET at S3_ENDPOINT: ${message.replace(/\.$/, '')}.`);
      }),
  };
}

function failure({ response, status, error = '' }: Answer, region: string): Unavailable {
  const [, code] = /<Code>(\w+)/.exec(error) ?? [];
  const actual = response.headers['x-amz-bucket-region'] ?? /<Region>([\w-]+)/.exec(error)?.[1];
  const advice: Record<number, string> = {
    301: 'The bucket is in another region. Check S3_REGION and S3_ENDPOINT',
    400: 'Check S3_REGION, and whether the service needs S3_URL_STYLE=virtual-host',
    403: "Check S3_ACCESS_KEY, S3_SECRET_KEY and this machine's clock",
    404: 'There is no such bucket',
  };
  const cure =
    actual && actual !== region ? `The bucket is in ${actual}, so set S3_REGION=${actual}` : advice[status];
  return new Unavailable(
    'filesDown',
    [`S3 answered ${status} ${code ?? ''}`.trim(), cure].filter(Boolean).join('. '),
  );
}
