import { createReadStream } from 'node:fs';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';

/** What is to be stored: bytes in memory, or a file on this machine, which is streamed. */
export type Content = Uint8Array | { path: string; size: number };

export const sizeOf = (content: Content) => ('path' in content ? content.size : content.length);

/** Where uploads are kept, under names that Haluan generated. */
export interface FileStore {
  /** The file survives a power cut once the promise has resolved. */
  put(name: string, content: Content): Promise<void>;
  /** Returns undefined if there is no such file. */
  read(name: string): Promise<Readable | undefined>;
  /** Removing a file that does not exist is not an error. */
  remove(name: string): Promise<void>;
  /** Fails with a message that says what to mend, if the store cannot be reached. */
  check?(): Promise<void>;
}

export function diskStore(folder: string): FileStore {
  // Files are spread over subfolders by their first two characters, so that no folder grows large.
  const pathOf = (name: string) => join(folder, name.slice(0, 2), name);

  return {
    async put(name, content) {
      const path = pathOf(name);
      const partial = `${path}.${process.pid}.partial`;
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(partial, 'path' in content ? createReadStream(content.path) : content, {
          flush: true,
        });
        await rename(partial, path);
        await syncFolder(dirname(path));
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
    },

    remove: (name) => rm(pathOf(name), { force: true }),

    async read(name) {
      try {
        return (await open(pathOf(name))).createReadStream();
      } catch (error) {
        if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined;
        throw error;
      }
    },
  };
}

/** Flushes a folder's entries to disk, so that a rename in it survives a power cut. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
