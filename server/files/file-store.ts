import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';

/** Where uploads are kept, under names that Haluan generated. */
export interface FileStore {
  /** Once it resolves, the file survives a power cut. */
  put(name: string, bytes: Uint8Array): Promise<void>;
  /** Undefined if there is no such file. */
  read(name: string): Promise<Readable | undefined>;
  /** One that is not there is no error. */
  remove(name: string): Promise<void>;
}

export function diskStore(folder: string): FileStore {
  // A folder for each first two characters keeps every one of them small.
  const pathOf = (name: string) => join(folder, name.slice(0, 2), name);

  return {
    async put(name, bytes) {
      const path = pathOf(name);
      const partial = `${path}.${process.pid}.partial`;
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(partial, bytes, { flush: true });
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

export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
