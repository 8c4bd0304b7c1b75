import type { ImportReport } from '../../contract/calls/spreadsheets';
import type { ImportProgress } from '../../contract/import';
import { writeDailyBackup } from '../features/backup/daily';
import type { Storage } from './storage';
import { exportRecords, type ExportRequest } from '../features/spreadsheets/export';
import { importFile, type ImportRequest } from '../features/spreadsheets/import/import-file';

/** Work that takes long. All that goes in or out of a job can be copied to another thread. */
interface JobTypes {
  backup: { input: null; event: never; result: unknown };
  export: { input: ExportRequest; event: Uint8Array; result: undefined };
  import: { input: ImportRequest; event: ImportProgress; result: ImportReport };
}

export type JobName = keyof JobTypes;
export type InputOf<Name extends JobName> = JobTypes[Name]['input'];
export type ResultOf<Name extends JobName> = JobTypes[Name]['result'];
/** The job waits for it, and ends if it fails. */
export type Emit<Name extends JobName> = (event: JobTypes[Name]['event']) => Promise<void>;

export type RunJob = <Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  emit: Emit<Name>,
) => Promise<ResultOf<Name>>;

const JOBS: {
  [Name in JobName]: (storage: Storage, input: InputOf<Name>, emit: Emit<Name>) => Promise<ResultOf<Name>>;
} = {
  backup: writeDailyBackup,
  async export({ records }, request, emit) {
    for await (const chunk of exportRecords(records.reader, request)) await emit(chunk);
    return undefined;
  },
  import: ({ records }, request, emit) => importFile(records, request, emit),
};

export function inProcessRunner(storage: Storage): RunJob {
  return (name, input, emit) => JOBS[name](storage, input, emit);
}
