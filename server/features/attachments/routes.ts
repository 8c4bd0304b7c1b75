import type { Readable } from 'node:stream';
import { sql } from 'kysely';
import { fileCalls, imageCalls, type Uploaded } from '../../../contract/calls/attachments';
import type { Resource } from '../../../resources/define/resource';
import { createImageResizer } from '../../files/image-variants';
import { createPreview } from '../../files/images';
import { checkFileType } from '../../files/unsafe-files';
import {
  findUpload,
  newUploadName,
  previewName,
  type NewUpload,
  type UploadStorage,
} from '../../files/uploads';
import { asDownload } from '../../http/download';
import { implement, implementFor, type Route } from '../../http/route';
import { hasAnyPermission, type Actor } from '../../records/core/actor';
import { Refusal } from '../../refusal';
import type { Services } from '../feature';
import { writeWithUploads } from './write-with-uploads';

/** Serves the public images, which never change under one name. */
export function imageRoutes({ files, database }: UploadStorage): Route[] {
  const openVariant = createImageResizer(files);
  return implement(imageCalls, {
    async 'GET image/:name.webp'({ params, query, reply }) {
      const upload = await findUpload(database.db, 'image', params.name);
      const stream = requireFile(upload && (await openVariant(upload, query.w)));
      return reply
        .type('image/webp')
        .header('cache-control', 'public, max-age=31536000, immutable')
        .header('cross-origin-resource-policy', 'cross-origin')
        .send(stream);
    },
  });
}

/** Returns the upload, download and preview routes of a resource that has a file field. */
export function fileRoutes(
  services: Pick<Services, 'records' | 'files' | 'log'>,
  resource: Resource,
): Route[] {
  const { db, tables } = services.records.reader;
  const fileColumns = tables
    .filter(({ owner }) => owner?.resource === resource.name)
    .flatMap(({ name, columns }) =>
      columns.filter(({ upload }) => upload === 'file').map((column) => [name, column.name] as const),
    );
  if (fileColumns.length === 0) return [];

  /** Finds a file of one of this resource's records, or the caller's own upload that is not saved yet. */
  async function findReadableUpload(actor: Actor, name: string) {
    const upload = await findUpload(db, 'file', name);
    if (!upload?.attached) return upload?.uploader_id === actor.id ? upload : undefined;
    const uses = fileColumns.map(
      ([table, column]) => sql`select 1 from ${sql.id(table)} where ${sql.id(column)} = ${name}`,
    );
    const { rows } = await sql.join(uses, sql` union `).execute(db);
    const { view, update } = resource.permissions;
    return rows.length > 0 && hasAnyPermission(actor, [...view, ...update]) ? upload : undefined;
  }

  return implementFor(resource, fileCalls, {
    async 'POST {resource}/upload'({ actor, file }) {
      const { isImage } = await checkFileType(file);
      const preview = isImage ? await createPreview(file) : undefined;
      const [name, clientName] = [newUploadName(), file.name];
      const upload: NewUpload = {
        name,
        kind: 'file',
        uploaderId: actor.id,
        clientName,
        content: file,
        preview,
      };
      return writeWithUploads<Uploaded>(services, { actor, uploads: [upload] }, async () => ({
        file_name: name,
        client_name: clientName,
        size: file.size,
        has_preview: preview ? 1 : 0,
      }));
    },

    async 'GET {resource}/file/:name'({ actor, params, reply }) {
      const upload = await findReadableUpload(actor, params.name);
      const stream = requireFile(upload && (await services.files.read(upload.name)));
      return asDownload(reply, upload?.client_name ?? '').send(stream);
    },

    async 'GET {resource}/preview/:name'({ actor, params, reply }) {
      const upload = await findReadableUpload(actor, params.name);
      const stream = requireFile(upload && (await services.files.read(previewName(upload.name))));
      return reply.type('image/webp').send(stream);
    },
  });
}

function requireFile<Content extends Readable | Buffer>(content: Content | undefined): Content {
  if (!content) throw new Refusal(404, 'noSuchFile');
  return content;
}
