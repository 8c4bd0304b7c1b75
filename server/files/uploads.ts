import { randomBytes } from 'node:crypto';
import type { Actor } from '../auth/actor';
import type { Haluan } from '../haluan';

/** An `image` is public and re-encoded. A `file` is private and kept byte for byte. */
export type UploadKind = 'image' | 'file';

export interface NewUpload {
  kind: UploadKind;
  clientName: string;
  bytes: Uint8Array;
  preview?: Uint8Array;
}

const GENERATED_NAME = /^[\da-f]{32}$/;

export const previewName = (name: string) => `${name}.preview`;

export function isUploadName(name: string): boolean {
  return GENERATED_NAME.test(name);
}

/** Stores the bytes and then notes them, so that a noted upload always has its file. Gives its generated name. */
export async function storeUpload(
  { files, database }: Haluan,
  actor: Actor,
  upload: NewUpload,
): Promise<string> {
  const name = randomBytes(16).toString('hex');
  await files.put(name, upload.bytes);
  if (upload.preview) await files.put(previewName(name), upload.preview);
  await database.write((db) =>
    db
      .insertInto('upload')
      .values({
        name,
        kind: upload.kind,
        client_name: upload.clientName,
        size: upload.bytes.length,
        has_preview: upload.preview ? 1 : 0,
        uploader_id: actor.id,
        attached: 0,
        created_at: new Date().toISOString(),
      })
      .execute(),
  );
  return name;
}

export async function findUpload({ database }: Haluan, kind: UploadKind, name: string) {
  if (!isUploadName(name)) return undefined;
  return database.db
    .selectFrom('upload')
    .selectAll()
    .where('name', '=', name)
    .where('kind', '=', kind)
    .executeTakeFirst();
}
