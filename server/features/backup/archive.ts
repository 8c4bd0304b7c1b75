import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { diskStore } from '../../files/file-store';
import { StartupError } from '../../refusal';
import { filePath, MANIFEST, manifestSchema, tablePath } from './format';

export type Archive = Awaited<ReturnType<typeof openArchive>>;

/** Returns the store of uploads that daily backups share: the `files` folder beside the archive at `path`. */
export const sharedFileStore = (path: string) => diskStore(join(dirname(path), 'files'));

/** Opens a backup's zip to read its manifest, tables and files, and to verify their checksums. */
export async function openArchive(path: string) {
  const refuse = (error: unknown): never => {
    const reason =
      error instanceof Error && error.name !== 'ZodError'
        ? error.message.replace(/\.$/, '')
        : 'its manifest cannot be read';
    throw new StartupError(
      `${path} is damaged, incomplete or no backup of Haluan (${reason}). Nothing has been changed.`,
    );
  };
  const zip = await yauzl.openPromise(path, { autoClose: false }).catch(refuse);
  const entries = new Map<string, yauzl.Entry>();

  async function open(name: string): Promise<Readable> {
    const entry = entries.get(name);
    if (!entry) throw new Error(`${name} is missing`);
    return zip.openReadStreamPromise(entry);
  }

  async function readManifest() {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
    return manifestSchema.parse(await json(await open(MANIFEST)));
  }
  const manifest = await readManifest().catch((error: unknown) => {
    zip.close();
    return refuse(error);
  });

  async function openUpload(name: string): Promise<Readable> {
    const stream = manifest.files_are_beside
      ? await sharedFileStore(path).read(name)
      : await open(filePath(name));
    if (!stream) throw new Error(`${name} is missing from the folder "files" beside it`);
    return stream;
  }

  async function check(name: string, stream: Readable, sha256: string): Promise<void> {
    const hash = createHash('sha256');
    for await (const chunk of stream) hash.update(chunk);
    if (hash.digest('hex') !== sha256) throw new Error(`${name} has changed`);
  }

  async function checkAll(): Promise<void> {
    for (const { name, sha256 } of manifest.tables) await check(name, await open(tablePath(name)), sha256);
    for (const { name, sha256 } of manifest.files) await check(name, await openUpload(name), sha256);
  }

  return {
    manifest,
    openTable: (name: string) => open(tablePath(name)),
    openUpload,
    verify: () => checkAll().catch(refuse),
    close: () => zip.close(),
  };
}
