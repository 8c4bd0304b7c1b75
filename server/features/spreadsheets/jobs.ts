import { readFile } from 'node:fs/promises';
import type { ImportReport, UndoReport } from '../../../contract/calls/spreadsheets';
import type { ImportProgress } from '../../../contract/import';
import type { Language } from '../../../contract/label';
import type { Actor } from '../../records/core/actor';
import type { WorkerJob } from '../feature';
import { exportRecords, type ExportRequest } from './export';
import type { ImportRequest } from './import/import-file';
import { undoImport } from './undo/undo-import';

/** The job waits for the main thread after each part of the file, so the parts are large. */
const EMITTED_BYTES = 512 * 1024;

export const exportJob: WorkerJob<ExportRequest, Uint8Array> = {
  name: 'export',
  concurrency: 3,
  // A small heap is collected sooner, which keeps an export's memory flat.
  heapMb: 128,
  timeout: 'import',
  async run({ records }, request, emit) {
    let chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of exportRecords(records.reader, request)) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes < EMITTED_BYTES) continue;
      await emit(Buffer.concat(chunks));
      [chunks, bytes] = [[], 0];
    }
    await emit(Buffer.concat(chunks));
  },
};

export const importJob: WorkerJob<
  Omit<ImportRequest, 'bytes'> & { path: string },
  ImportProgress,
  ImportReport
> = {
  name: 'import',
  // Imports write to the database, so a second one would wait for the first anyway.
  concurrency: 1,
  heapMb: 1_024,
  timeout: 'import',
  // The file readers are large, so only the job's own thread loads them.
  run: async ({ records }, { path, ...request }, emit) =>
    (await import('./import/import-file')).importSpreadsheet(
      records,
      { ...request, bytes: await readFile(path) },
      emit,
    ),
};

export const undoJob: WorkerJob<{ actor: Actor; id: number; language: Language }, never, UndoReport> = {
  name: 'undo import',
  concurrency: 1,
  heapMb: 1_024,
  timeout: 'import',
  run: ({ records }, { actor, id, language }) =>
    records.write(actor, (writer) => undoImport(writer, id, language)),
};
