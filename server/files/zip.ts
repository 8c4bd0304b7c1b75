import { PassThrough, type Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { FileStore } from './file-store';

export interface ZipEntry {
  path: string;
  /** The file's name in the file store. */
  file: string;
  size: number;
}

/** Streams a zip with one file open at a time. Entries are not compressed, because photos and PDFs already are. */
export function createZipStream(files: FileStore, entries: readonly ZipEntry[]): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  zip.on('error', (error: Error) => output.destroy(error));

  for (const { path, file, size } of entries) {
    zip.addReadStreamLazy(path, { compress: false, size }, (callback) => {
      files.read(file).then(
        (stream) => {
          if (!stream) return output.destroy(new Error(`The upload ${file} is missing from the store.`));
          // A download that is abandoned must not leave its file open.
          if (output.destroyed) return stream.destroy();
          const close = () => stream.destroy();
          output.once('close', close);
          stream
            .once('close', () => output.off('close', close))
            .once('error', (error) => output.destroy(error));
          return callback(null, stream);
        },
        (error: Error) => output.destroy(error),
      );
    });
  }
  zip.end();
  return output;
}

/** Encodes a stream as base64 text, without keeping all of it in memory. */
export async function* encodeBase64Stream(stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let rest = Buffer.alloc(0);
  for await (const chunk of stream) {
    const bytes = Buffer.concat([rest, chunk]);
    const whole = bytes.length - (bytes.length % 3);
    rest = bytes.subarray(whole);
    yield bytes.toString('base64', 0, whole);
  }
  yield rest.toString('base64');
}
