import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { evidenceCalls } from '../../../contract/calls/shipments';
import { displayId } from '../../../contract/display-id';
import { LIMITS, MIB } from '../../../contract/limits';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { uniquePathMaker, safeFileName } from '../../files/file-names';
import type { FileStore } from '../../files/file-store';
import { encodeBase64Stream, createZipStream, type ZipEntry } from '../../files/zip';
import { asDownload } from '../../http/download';
import { answer } from '../../http/envelope';
import { implement, type Route } from '../../http/route';
import type { Reader } from '../../records/core/reader';
import { readRow } from '../../records/read';
import { Refusal } from '../../refusal';
import { receivedDocuments } from './documents';
import { statusesOf, type Status } from './status-history';
import { dayOfStatus } from './summary';

/** Returns the routes that download the evidence of a status, or all of a shipment's files, as a zip. */
export function evidenceRoutes(reader: Reader, files: FileStore): Route[] {
  return implement(evidenceCalls, {
    async 'GET transaction_status/download_evidences/:id'({ params, reply }) {
      const status = await readRow(reader, transactionStatus, params.id);
      const title = `${displayId(transactionStatus.idPrefix, status.id)} ${status.shippment_status_name}`;
      return sendZip(reply, files, title, zipEntries([['', status.evidences]]));
    },

    async 'GET transaction/download_all_evidence/:id'({ params, reply }) {
      const shipment = await readRow(reader, transaction, params.id);
      const { id, bl } = shipment;
      const title = `${displayId(transaction.idPrefix, id)} ${bl ?? ''}`.trim();
      const oldestFirst = (await statusesOf(reader, id)).toReversed();
      const folderOf = (status: Status) =>
        `${safeFileName(`${dayOfStatus(status, reader.timeZone)} ${status.shippment_status_name}`)}/`;
      const evidence = oldestFirst.map((status): Folder => [folderOf(status), status.evidences]);
      return sendZip(
        reply,
        files,
        title,
        zipEntries([['Documents/', receivedDocuments(shipment)], ...evidence]),
      );
    },
  });
}

/** Files by the folder of the zip that they go in. */
type Folder = [path: string, files: readonly { file: string; name: string | null; file_size: number }[]];

function zipEntries(folders: readonly Folder[]): ZipEntry[] {
  const uniquePath = uniquePathMaker();
  return folders.flatMap(([path, files]) =>
    files.map(({ file, name, file_size }) => ({
      path: uniquePath(path + safeFileName(name ?? file)),
      file,
      size: file_size,
    })),
  );
}

/** Sends the zip itself to a caller that accepts one. Others get it as base64 inside the usual envelope. */
function sendZip(reply: FastifyReply, files: FileStore, title: string, entries: readonly ZipEntry[]) {
  const { request } = reply;
  const filename = safeFileName(`Evidence ${title}.zip`);
  if (entries.length === 0) return reply.send(answer(request, 'noSuchFile', { filename, file: null }));
  // Once the first byte is sent, a failure can only break the connection, so its cause is logged.
  const zip = () =>
    createZipStream(files, entries).on('error', (error) =>
      request.log.error({ err: error }, 'A zip was cut short'),
    );
  if (request.headers.accept?.includes('application/zip')) {
    return asDownload(reply, filename, 'application/zip').send(zip());
  }

  if (entries.reduce((total, { size }) => total + size, 0) > LIMITS.base64ZipBytes) {
    throw new Refusal(413, 'zipTooLarge', { mib: LIMITS.base64ZipBytes / MIB });
  }
  const closing = '"}}';
  const opening = JSON.stringify(answer(request, 'ok', { filename, file: '' })).slice(0, -closing.length);
  async function* body() {
    yield opening;
    yield* encodeBase64Stream(zip());
    yield closing;
  }
  return reply.type('application/json; charset=utf-8').send(Readable.from(body()));
}
