import { importCalls } from '../../../contract/calls/spreadsheets';
import { HOUR_MS } from '../../clock';
import { implement } from '../../http/route';
import type { Feature } from '../feature';
import { MAPPING_TABLES } from './import/remembered-mappings';
import { exportJob, importJob, undoJob } from './jobs';
import { spreadsheetRoutes } from './routes';
import { forgetOldImports } from './undo/forget';

/** The spreadsheets feature exports any resource as CSV or xlsx, imports one from such a file, and undoes an import. */
export const spreadsheets: Feature = {
  tables: MAPPING_TABLES,
  routes: ({ records: { reader } }, runJob) => [
    ...reader.catalogue.all.flatMap((resource) => spreadsheetRoutes(reader, runJob, resource)),
    ...implement(importCalls, {
      'POST import/undo/:id': ({ actor, params, language }) =>
        runJob(undoJob, { actor, id: params.id, language }),
    }),
  ],
  scheduledJobs: ({ database }) => [
    {
      name: 'forget old imports',
      everyMs: HOUR_MS,
      isHousekeeping: true,
      erases: true,
      run: () => forgetOldImports(database),
    },
  ],
  workerJobs: [exportJob, importJob, undoJob],
};
