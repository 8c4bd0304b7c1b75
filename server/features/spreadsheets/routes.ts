import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { spreadsheetCalls, type ImportReport } from '../../../contract/calls/spreadsheets';
import { PROGRESS_TYPE, SHEET_TYPES, type ImportProgress, type SheetFormat } from '../../../contract/import';
import { dayIn } from '../../../contract/instant';
import { labelText } from '../../../contract/label';
import type { Resource } from '../../../resources/define/resource';
import { asDownload } from '../../http/download';
import { answer, requestLanguage } from '../../http/envelope';
import { errorResponse } from '../../http/errors';
import { implementFor, type Route } from '../../http/route';
import { streamAfterFirstChunk } from '../../http/streaming';
import type { Reader } from '../../records/core/reader';
import { Unavailable } from '../../refusal';
import { sortOf, viewableSelection } from '../crud/list-query';
import type { RunJob } from '../feature';
import { templateFile } from './export';
import { parseImportOptions } from './import/options';
import { exportJob, importJob } from './jobs';

/** Returns the routes for a resource's export, import and import template. Exports and imports run as worker jobs. */
export function spreadsheetRoutes({ timeZone }: Reader, runJob: RunJob, resource: Resource): Route[] {
  function sendFile(reply: FastifyReply, format: SheetFormat, suffix: string, content: Readable) {
    const name = `${labelText(resource.label, requestLanguage(reply.request))} ${suffix}.${format}`;
    return asDownload(reply, name, SHEET_TYPES[format]).send(content);
  }

  return implementFor(resource, spreadsheetCalls, {
    async 'GET {resource}/export'({ actor, query, language, request, reply }) {
      const { format } = query;
      const selection = { ...viewableSelection(resource, { actor, query, request }), ...sortOf(query) };
      const input = { resource: resource.name, query: selection, format, language };
      const content = await streamAfterFirstChunk(reply, (write) => runJob(exportJob, input, write));
      return sendFile(reply, format, dayIn(new Date(), timeZone), content);
    },

    'GET {resource}/import/template': async ({ query: { format }, language, reply }) =>
      sendFile(reply, format, 'template', Readable.from(templateFile(resource, format, language))),

    async 'POST {resource}/import'({ actor, body, file, language, request, reply, remember }) {
      const options = parseImportOptions(body.options);
      const input = {
        resource: resource.name,
        actor,
        path: file.path,
        fileName: file.name,
        options,
        language,
      };

      async function runImport(onProgress?: (progress: ImportProgress) => Promise<void>) {
        const report = await runJob(importJob, input, onProgress);
        const answered = importAnswer(request, report, options.commit);
        if (report.committed) await remember(answered);
        return answered;
      }

      if (!request.headers.accept?.includes(PROGRESS_TYPE)) {
        const { status, ...envelope } = await runImport();
        return reply.code(status).send(envelope);
      }

      // If the client disconnects, the next write fails, which rolls the import back.
      const lines = await streamAfterFirstChunk(reply, async (write) => {
        const writeLine = (value: object) => write(`${JSON.stringify(value)}\n`);
        await runImport(writeLine).then(writeLine, (error: Error) => {
          // An import that never got its turn is refused like any other call.
          if (error instanceof Unavailable && error.phrase.key === 'busy') throw error;
          return writeLine(errorResponse(error, request));
        });
      });
      return reply.type(PROGRESS_TYPE).header('x-accel-buffering', 'no').send(lines);
    },
  });
}

function importAnswer(request: FastifyRequest, report: ImportReport, isCommit?: boolean) {
  if (report.committed) return { status: 200, ...answer(request, 'imported', report) };
  return isCommit
    ? { status: 422, ...answer(request, 'notImported', report) }
    : { status: 200, ...answer(request, 'previewed', report) };
}
