import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { throwIfCallerHasGone } from '../deadline';

const CHUNK_BYTES = 64 * 1024;

/** Writes a chunk. The promise rejects if the client has gone. */
type Write = (chunk: Uint8Array | string) => Promise<void>;

/**
 * Returns what `produce` writes as a stream, once the first chunk is ready. Until then, a failure can still be sent as
 * a normal error response. The chunks pass through a temporary file, so that a slow client never holds up `produce`.
 */
export async function streamAfterFirstChunk(
  reply: FastifyReply,
  produce: (write: Write) => Promise<unknown>,
): Promise<Readable> {
  const path = join(tmpdir(), `haluan-${randomUUID()}`);
  const file = await open(path, 'ax+', 0o600);
  // A file without a name is gone when it is closed, even if the process is killed.
  await rm(path);
  const progress = new EventEmitter();
  let written = 0;
  let isDone = false;

  async function* chunks() {
    for (let position = 0; position < written || !isDone;) {
      if (position === written) await Promise.race([once(progress, 'written'), produced]);
      const length = Math.min(CHUNK_BYTES, written - position);
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
      position += bytesRead;
      if (bytesRead > 0) yield buffer.subarray(0, bytesRead);
    }
  }
  const stream = Readable.from(chunks(), { objectMode: false });
  const started = once(progress, 'written');
  const produced = produce(async (chunk) => {
    if (stream.destroyed) throw new Error('The caller has gone.');
    await file.appendFile(chunk);
    written += Buffer.byteLength(chunk);
    progress.emit('written');
  }).then(() => (isDone = true));

  const close = () => produced.finally(() => file.close()).catch(() => undefined);
  stream.once('close', close);
  try {
    await Promise.race([started, produced]);
    throwIfCallerHasGone();
  } catch (error) {
    stream.destroy();
    throw error;
  }

  produced.catch((error: Error) => {
    if (!stream.destroyed) reply.log.error({ err: error }, 'An answer was cut short');
    stream.destroy(error);
  });
  reply.raw.once('close', () => stream.destroy());
  return stream;
}
