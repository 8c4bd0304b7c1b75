import { PassThrough, type Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

/** A caller who takes nothing for this long has gone, and must not keep a worker waiting. */
const STALLED_MS = 5 * 60_000;

/** It resolves once the chunk has been taken, and rejects if the caller has gone. */
type Write = (chunk: Uint8Array | string) => Promise<void>;

/** Gives what `produce` writes as a stream, once its first chunk is there. A failure before that is still an answer. */
export function streamAfterFirstChunk(
  reply: FastifyReply,
  produce: (write: Write) => Promise<unknown>,
): Promise<Readable> {
  const stream = new PassThrough();
  reply.raw.on('close', () => stream.destroy());

  return new Promise((resolve, reject) => {
    let isStarted = false;
    const write: Write = (chunk) =>
      new Promise((taken, gone) => {
        isStarted = true;
        resolve(stream);
        const timer = setTimeout(() => stream.destroy(), STALLED_MS);
        const settle = (error?: Error | null) => {
          clearTimeout(timer);
          stream.off('close', onClose);
          if (error) gone(error);
          else taken();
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
