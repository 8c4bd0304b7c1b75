import { PassThrough, type Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

/** A client that reads nothing for this long counts as gone, so that it does not keep a worker waiting. */
const STALLED_MS = 5 * 60_000;

/** Writes a chunk. The promise resolves once the chunk has been read, and rejects if the client has gone. */
type Write = (chunk: Uint8Array | string) => Promise<void>;

/**
 * Returns what `produce` writes as a stream, once the first chunk is ready. Until then, a failure can still be sent as
 * a normal error response.
 */
export function streamAfterFirstChunk(
  reply: FastifyReply,
  produce: (write: Write) => Promise<unknown>,
): Promise<Readable> {
  const stream = new PassThrough();
  reply.raw.on('close', () => stream.destroy());

  return new Promise((resolve, reject) => {
    let isStarted = false;
    const write: Write = (chunk) =>
      new Promise((resolveWrite, rejectWrite) => {
        isStarted = true;
        resolve(stream);
        const timer = setTimeout(() => stream.destroy(), STALLED_MS);
        const settle = (error?: Error | null) => {
          clearTimeout(timer);
          stream.off('close', onClose);
          if (error) rejectWrite(error);
          else resolveWrite();
        };
        const onClose = () => settle(new Error('The caller has gone.'));
        stream.once('close', onClose).write(chunk, settle);
      });

    produce(write).then(
      () => resolve(stream.end()),
      (error: Error) => {
        if (!isStarted) return reject(error);
        if (!stream.destroyed) reply.log.error({ err: error }, 'An answer was cut short');
        stream.destroy(error);
      },
    );
  });
}
