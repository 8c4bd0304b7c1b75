import { readFile } from 'node:fs/promises';
import type { ImportReport } from '../../../contract/calls/spreadsheets';
import type { ImportProgress } from '../../../contract/import';
import type { WorkerJob } from '../feature';
import { exportRecords, type ExportRequest } from './export';
import type { ImportRequest } from './import/import-file';

export const exportJob: WorkerJob<ExportRequest, Uint8Array> = {
  name: 'export',
  concurrency: 3,
  // A small heap is collected sooner, which keeps an export's memory flat.
  heapMb: 128,
  timeout: 'import',
  async run({ records }, request, emit) {
    for await (const chunk of exportRecords(records.reader, request)) await emit(chunk);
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
