import { randomBytes } from 'node:crypto';
import { IMAGE_WIDTHS } from '../../contract/site-content';
import type { Database, Db } from '../db/database';
import { sizeOf, type Content, type FileStore } from './file-store';

/** An `image` is public and re-encoded. A `file` is private and kept byte for byte. */
export type UploadKind = 'image' | 'file';

/** A file that a caller has sent. It lies at `path` until the call is answered. */
export interface NamedFile {
  name: string;
  path: string;
  size: number;
}

/** An upload's bytes are in the file store, and its row is in the database. */
export interface UploadStorage {
  files: FileStore;
  database: Database;
}

export interface NewUpload {
  /** Its name in the file store, from `newUploadName`. */
  name: string;
  kind: UploadKind;
  uploaderId: number | null;
  clientName: string;
  content: Content;
  preview?: Uint8Array;
  width?: number;
  height?: number;
  /** True if the content is one of our own SVGs, not yet converted to WebP. */
  isSvg?: boolean;
}

/** The kind of an upload whose files are being removed. Nothing can find or attach it any more. */
export const DISCARDED = 'discarded';

const GENERATED_NAME = /^[\da-f]{32}$/;

export const newUploadName = () => randomBytes(16).toString('hex');

export const previewName = (name: string) => `${name}.preview`;

export const variantName = (name: string, width: number) => `${name}.w${width}`;

/** Returns every name that an upload may have in the file store: its own, its preview and its resized variants. */
export function storedNamesOf({ name, width }: { name: string; width: number | null }): string[] {
  const widths = width ? [...IMAGE_WIDTHS, width] : [];
  return [name, previewName(name), ...widths.map((each) => variantName(name, each))];
}

/** Store the files before the row, so that a row always has its file. */
export async function putUploadFiles(files: FileStore, { name, content, preview }: NewUpload): Promise<void> {
  await files.put(name, content);
  if (preview) await files.put(previewName(name), preview);
}

export async function insertUploadRow(db: Db, upload: NewUpload): Promise<void> {
  await db
    .insertInto('upload')
    .values({
      name: upload.name,
      kind: upload.kind,
      client_name: upload.clientName,
      size: sizeOf(upload.content),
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
