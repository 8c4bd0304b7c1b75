import { randomBytes } from 'node:crypto';
import { IMAGE_WIDTHS } from '../../contract/site-content';
import type { Database, Db } from '../db/database';
import type { FileStore } from './file-store';

/** An `image` is public and re-encoded. A `file` is private and kept byte for byte. */
export type UploadKind = 'image' | 'file';

export interface NamedFile {
  name: string;
  bytes: Buffer;
}

/** An upload's bytes are in the file store, and its row is in the database. */
export interface UploadStorage {
  files: FileStore;
  database: Database;
}

export interface NewUpload {
  kind: UploadKind;
  uploaderId: number | null;
  clientName: string;
  bytes: Uint8Array;
  preview?: Uint8Array;
  width?: number;
  height?: number;
  /** True if the bytes are one of our own SVGs, not yet converted to WebP. */
  isSvg?: boolean;
}

const GENERATED_NAME = /^[\da-f]{32}$/;

export const previewName = (name: string) => `${name}.preview`;

export const variantName = (name: string, width: number) => `${name}.w${width}`;

/** Returns every name that an upload may have in the file store: its own, its preview and its resized variants. */
export function storedNamesOf({ name, width }: { name: string; width: number | null }): string[] {
  const widths = width ? [...IMAGE_WIDTHS, width] : [];
  return [name, previewName(name), ...widths.map((each) => variantName(name, each))];
}

/** Stores the bytes before the row, so that a row always has its file. Returns the generated name. */
export async function storeUpload({ files, database }: UploadStorage, upload: NewUpload): Promise<string> {
  const name = await putUploadFiles(files, upload);
  await database.write((db) => insertUploadRow(db, name, upload));
  return name;
}

export async function putUploadFiles(files: FileStore, { bytes, preview }: NewUpload): Promise<string> {
  const name = randomBytes(16).toString('hex');
  await files.put(name, bytes);
  if (preview) await files.put(previewName(name), preview);
  return name;
}

export async function insertUploadRow(db: Db, name: string, upload: NewUpload): Promise<void> {
  await db
    .insertInto('upload')
    .values({
      name,
      kind: upload.kind,
      client_name: upload.clientName,
      size: upload.bytes.length,
      width: upload.width,
      height: upload.height,
      is_drawing: upload.isSvg ? 1 : 0,
      has_preview: upload.preview ? 1 : 0,
      uploader_id: upload.uploaderId,
      attached: 0,
      created_at: new Date().toISOString(),
    })
    .execute();
}

export async function findUpload(db: Db, kind: UploadKind, name: string) {
  if (!GENERATED_NAME.test(name)) return undefined;
  return db
    .selectFrom('upload')
    .selectAll()
    .where('name', '=', name)
    .where('kind', '=', kind)
    .executeTakeFirst();
}
