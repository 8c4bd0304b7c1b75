import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { ImportReport } from '../../../contract/calls/spreadsheets';
import { PROGRESS_TYPE, SHEET_FORMATS, SHEET_TYPES, type SheetFormat } from '../../../contract/import';
import { dayIn } from '../../../contract/instant';
import { labelText } from '../../../contract/label';
import { LIMITS } from '../../../contract/limits';
import { childListPermissions } from '../../../resources/define/catalogue';
import type { Resource } from '../../../resources/define/resource';
import { hasAnyPermission } from '../../records/core/actor';
import { actorOf, allow } from '../../http/access';
import { asAttachment } from '../attachments/routes';
import { answer, requestLanguage } from '../../http/envelope';
import { errorResponse } from '../../http/errors';
import { readMultipart } from '../../http/multipart';
import { parseParameters } from '../../http/parameters';
import { streamAfterFirstChunk } from '../../http/streaming';
import type { RunJob } from '../feature';
import { exportJob, importJob } from './jobs';
import { parseListQuery, sortOf } from '../crud/list-query';
import type { Reader } from '../../records/core/reader';
import { Refusal } from '../../refusal';
import { templateOf } from './export';
import { parseImportOptions } from './import/options';

const formatQuery = z.object({ format: z.enum(SHEET_FORMATS, 'it must be csv or xlsx').default('csv') });

export function spreadsheetRoutes(
  api: FastifyInstance,
  reader: Reader,
  run: RunJob,
  resource: Resource,
): void {
  const { permissions, parent } = resource;

  function sendFile(reply: FastifyReply, format: SheetFormat, suffix: string, content: Readable) {
    const name = `${labelText(resource.label, requestLanguage(reply.request))} ${suffix}.${format}`;
    return asAttachment(reply, name).type(SHEET_TYPES[format]).send(content);
  }

  api.get(
    `/${resource.api}/export`,
    allow(childListPermissions(reader.catalogue, resource)),
    async (request, reply) => {
      const { format } = parseParameters(formatQuery, request.query);
      const list = parseListQuery(resource, request.query);
      const isOfParent = list.filters.some(
        ({ field, condition, value }) => field === parent?.field && condition === 'equal' && Number(value),
      );
      if (!isOfParent && !hasAnyPermission(actorOf(request), permissions.view))
        throw new Refusal(403, 'forbidden');

      const job = {
        resource: resource.name,
        query: { ...list, sort: sortOf(list) },
        format,
        language: requestLanguage(request),
      };
      const content = await streamAfterFirstChunk(reply, (write) => run(exportJob, job, write));
      return sendFile(reply, format, dayIn(new Date(), reader.timeZone), content);
    },
  );

  if (permissions.create.length === 0) return;

  api.get(`/${resource.api}/import/template`, allow(permissions.create), async (request, reply) => {
    const { format } = parseParameters(formatQuery, request.query);
    return sendFile(
      reply,
      format,
      'template',
      Readable.from(templateOf(resource, format, requestLanguage(request))),
    );
  });

  api.post(`/${resource.api}/import`, allow(permissions.create), async (request, reply) => {
    const { values, files } = await readMultipart(request, { fileBytes: LIMITS.importBytes, files: 1 });
    const file = files.find(({ field }) => field === 'file');
    if (!file) throw new Refusal(400, 'noFile', { name: 'file' });
    const options = parseImportOptions(values.options);
    const job = {
      resource: resource.name,
      actor: actorOf(request),
      bytes: file.bytes,
      options,
      language: requestLanguage(request),
    };

    if (!request.headers.accept?.includes(PROGRESS_TYPE)) {
      const report = await run(importJob, job);
      const { status, ...envelope } = answerTo(request, report, options.commit);
      return reply.code(status).send(envelope);
    }

    // A caller who hangs up makes the next write fail, which undoes the import.
    const lines = await streamAfterFirstChunk(reply, async (write) => {
      const writeLine = (value: object) => write(`${JSON.stringify(value)}\n`);
      await run(importJob, job, writeLine).then(
        (report) => writeLine(answerTo(request, report, options.commit)),
        (error: Error) => writeLine(errorResponse(error, request)),
      );
    });
    return reply.type(PROGRESS_TYPE).header('x-accel-buffering', 'no').send(lines);
  });
}

function answerTo(request: FastifyRequest, report: ImportReport, isCommit?: boolean) {
  if (report.committed) return { status: 200, ...answer(request, 'imported', report) };
  return isCommit
    ? { status: 422, ...answer(request, 'notImported', report) }
    : { status: 200, ...answer(request, 'previewed', report) };
}
