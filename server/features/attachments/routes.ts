import { create as contentDisposition } from 'content-disposition';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { z } from 'zod';
import { LIMITS } from '../../../contract/limits';
import { IMAGE_WIDTHS } from '../../../contract/site-content';
import type { Resource } from '../../../resources/define/resource';
import { hasAnyPermission } from '../../records/core/actor';
import { actorOf, allow, PUBLIC } from '../../http/access';
import type { Haluan } from '../../app/haluan';
import { answer } from '../../http/envelope';
import { readMultipart } from '../../http/multipart';
import { parseParameters } from '../../http/parameters';
import { Refusal } from '../../refusal';
import { safeFileName } from '../../files/file-names';
import { imageVariants } from '../../files/image-variants';
import { previewOf } from '../../files/images';
import { refuseUnsafeFile } from '../../files/unsafe-files';
import { findUpload, previewName, storeUpload } from '../../files/uploads';

type Named = { Params: { name: string } };

/** A fixed few, so that nobody can fill the disk with sizes. */
const imageQuery = z.object({
  w: z
    .enum(IMAGE_WIDTHS.map(String), `it must be one of ${IMAGE_WIDTHS.join(', ')}`)
    .transform(Number)
    .optional(),
});

export function imageRoute(api: FastifyInstance, haluan: Haluan): void {
  const openVariant = imageVariants(haluan.files);
  api.get<Named>('/image/:name.webp', PUBLIC, async (request, reply) => {
    const { w } = parseParameters(imageQuery, request.query);
    const upload = await findUpload(haluan.database.db, 'image', request.params.name);
    const stream = upload && (await openVariant(upload, w));
    if (!stream) throw new Refusal(404, 'noSuchFile');
    return reply
      .type('image/webp')
      .header('cache-control', 'public, max-age=31536000, immutable')
      .header('cross-origin-resource-policy', 'cross-origin')
      .send(stream);
  });
}

/** Upload, download and preview, for a resource that has a file field. */
export function attachmentRoutes(api: FastifyInstance, haluan: Haluan, resource: Resource): void {
  const { db, tables } = haluan.records.reader;
  const places = tables
    .filter(({ owner }) => owner?.resource === resource.name)
    .flatMap(({ name, columns }) =>
      columns.filter(({ upload }) => upload === 'file').map((column) => [name, column.name] as const),
    );
  if (places.length === 0) return;
  const { view, create, update } = resource.permissions;

  api.post(`/${resource.api}/upload`, allow([...create, ...update]), async (request) => {
    const { files } = await readMultipart(request, { fileBytes: LIMITS.evidenceBytes, files: 1 });
    const file = files.find(({ field }) => field === 'file');
    if (!file) throw new Refusal(400, 'noFile', { name: 'file' });
    await refuseUnsafeFile(file);
    const preview = await previewOf(file);
    const name = await storeUpload(haluan, {
      uploaderId: actorOf(request).id,
      kind: 'file',
      clientName: file.name,
      bytes: file.bytes,
      preview,
    });
    const described = {
      file_name: name,
      client_name: file.name,
      size: file.bytes.length,
      has_preview: preview ? 1 : 0,
    };
    return answer(request, 'uploaded', described);
  });

  /** A file of one of this resource's records, or the caller's own upload that is not saved yet. */
  async function readable(request: FastifyRequest<Named>) {
    const [actor, upload] = [
      actorOf(request),
      await findUpload(haluan.database.db, 'file', request.params.name),
    ];
    if (!upload?.attached) return upload?.uploader_id === actor.id ? upload : undefined;
    const holders = places.map(
      ([table, column]) => sql`select 1 from ${sql.id(table)} where ${sql.id(column)} = ${upload.name}`,
    );
    const { rows } = await sql.join(holders, sql` union `).execute(db);
    return rows.length > 0 && hasAnyPermission(actor, [...view, ...update]) ? upload : undefined;
  }

  const anyUser = allow([...view, ...create, ...update]);
  api.get<Named>(`/${resource.api}/file/:name`, anyUser, async (request, reply) => {
    const upload = await readable(request);
    const stream = await open(haluan, upload?.name);
    return asAttachment(reply, upload?.client_name ?? '')
      .type('application/octet-stream')
      .send(stream);
  });

  api.get<Named>(`/${resource.api}/preview/:name`, anyUser, async (request, reply) => {
    const upload = await readable(request);
    const stream = await open(haluan, upload && previewName(upload.name));
    return reply.type('image/webp').send(stream);
  });
}

export function asAttachment(reply: FastifyReply, name: string): FastifyReply {
  return reply.header('content-disposition', contentDisposition(safeFileName(name)));
}

async function open({ files }: Haluan, name: string | undefined) {
  const stream = name && (await files.read(name));
  if (!stream) throw new Refusal(404, 'noSuchFile');
  return stream;
}
