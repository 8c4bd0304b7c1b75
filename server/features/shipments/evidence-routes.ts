import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { displayId } from '../../../contract/display-id';
import { LIMITS, MIB } from '../../../contract/limits';

import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { allow } from '../../http/access';
import { uniquePathMaker, safeFileName } from '../../files/file-names';
import type { FileStore } from '../../files/file-store';
import { asAttachment } from '../attachments/routes';
import { base64Of, zipOf, type ZipEntry } from '../../files/zip';
import type { Haluan } from '../../app/haluan';
import { answer } from '../../http/envelope';
import { idInPath } from '../../http/parameters';
import { readRow } from '../../records/read';
import { Refusal } from '../../refusal';
import { statusesOf, type Status } from './status-history';
import { dayOfStatus } from './summary';

export function evidenceRoutes(api: FastifyInstance, { records: { reader }, files }: Haluan): void {
  const access = allow(transactionStatus.permissions.view);

  api.get(`/${transactionStatus.api}/download_evidences/:id`, access, async (request, reply) => {
    const status = await readRow(reader, transactionStatus, idInPath(request));
    const name = `${displayId(transactionStatus.idPrefix, status.id)} ${status.shippment_status_name}`;
    return sendZip(
      reply,
      files,
      name,
      zipEntries([status], () => ''),
    );
  });

  api.get(`/${transaction.api}/download_all_evidence/:id`, access, async (request, reply) => {
    const { id, bl } = await readRow(reader, transaction, idInPath(request));
    const oldestFirst = (await statusesOf(reader, id)).toReversed();
    const folderOf = (status: Status) =>
      `${safeFileName(`${dayOfStatus(status, reader.timeZone)} ${status.shippment_status_name}`)}/`;
    return sendZip(
      reply,
      files,
      `${displayId(transaction.idPrefix, id)} ${bl ?? ''}`.trim(),
      zipEntries(oldestFirst, folderOf),
    );
  });
}

function zipEntries(statuses: readonly Status[], folderOf: (status: Status) => string): ZipEntry[] {
  const numbered = uniquePathMaker();
  return statuses.flatMap((status) =>
    status.evidences.map(({ file, name, file_size }) => ({
      path: numbered(folderOf(status) + safeFileName(name ?? file)),
      file,
      size: file_size,
    })),
  );
}

/** The zip itself to a caller that accepts one; to others, as base64 inside the usual envelope. */
function sendZip(reply: FastifyReply, files: FileStore, title: string, entries: readonly ZipEntry[]) {
  const { request } = reply;
  const filename = safeFileName(`Evidence ${title}.zip`);
  if (entries.length === 0) return answer(request, 'noSuchFile', { filename, file: null });
  // Once the first byte is sent, a failure can only break the connection, so the log has to tell why.
  const zip = () =>
    zipOf(files, entries).on('error', (error) => request.log.error({ err: error }, 'A zip was cut short'));
  if (request.headers.accept?.includes('application/zip')) {
    return asAttachment(reply, filename).type('application/zip').send(zip());
  }

  if (entries.reduce((total, { size }) => total + size, 0) > LIMITS.base64ZipBytes) {
    throw new Refusal(413, 'zipTooLarge', { mib: LIMITS.base64ZipBytes / MIB });
  }
  const closing = '"}}';
  const opening = JSON.stringify(answer(request, 'ok', { filename, file: '' })).slice(0, -closing.length);
  async function* body() {
    yield opening;
    yield* base64Of(zip());
    yield closing;
  }
  return reply.type('application/json; charset=utf-8').send(Readable.from(body()));
}
