import { randomBytes } from 'node:crypto';
import { IMAGE_WIDTHS } from '../../contract/site-content';
import type { Actor } from '../records/core/actor';
import type { Db } from '../db/database';
import type { Haluan } from '../app/haluan';
import type { FileStore } from './file-store';

/** An `image` is public and re-encoded. A `file` is private and kept byte for byte. */
export type UploadKind = 'image' | 'file';

export interface NewUpload {
  kind: UploadKind;
  clientName: string;
  bytes: Uint8Array;
  preview?: Uint8Array;
  width?: number;
  height?: number;
  /** The bytes are one of our own SVGs, not yet WebP. */
  isDrawing?: boolean;
}

const GENERATED_NAME = /^[\da-f]{32}$/;

export const previewName = (name: string) => `${name}.preview`;

export const variantName = (name: string, width: number) => `${name}.w${width}`;

/** Every name under which the store may hold something of an upload. */
export function storedNamesOf({ name, width }: { name: string; width: number | null }): string[] {
  return [
    name,
    previewName(name),
    ...(width ? [...IMAGE_WIDTHS, width].map((each) => variantName(name, each)) : []),
  ];
}

function isUploadName(name: string): boolean {
  return GENERATED_NAME.test(name);
}

/** Stores the bytes and then notes them, so that a noted upload always has its file. Gives its generated name. */
export async function storeUpload(
  { files, database }: Haluan,
  actor: Actor,
  upload: NewUpload,
): Promise<string> {
  const name = await putUploadFiles(files, upload);
  await database.write((db) => insertUploadRow(db, actor, name, upload));
  return name;
}

export async function putUploadFiles(files: FileStore, { bytes, preview }: NewUpload): Promise<string> {
  const name = randomBytes(16).toString('hex');
  await files.put(name, bytes);
  if (preview) await files.put(previewName(name), preview);
  return name;
}

export async function insertUploadRow(db: Db, actor: Actor, name: string, upload: NewUpload): Promise<void> {
  await db
    .insertInto('upload')
    .values({
      name,
      kind: upload.kind,
      client_name: upload.clientName,
      size: upload.bytes.length,
      width: upload.width,
      height: upload.height,
      is_drawing: upload.isDrawing ? 1 : 0,
      has_preview: upload.preview ? 1 : 0,
      uploader_id: actor.id,
      attached: 0,
      created_at: new Date().toISOString(),
    })
    .execute();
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
