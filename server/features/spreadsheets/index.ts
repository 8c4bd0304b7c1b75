import type { Feature } from '../feature';
import { exportJob, importJob } from './jobs';
import { spreadsheetRoutes } from './routes';

/** Exporting any resource as CSV or xlsx, and importing one from such a file. */
export const spreadsheets: Feature = {
  routes: ({ records: { reader } }, runJob) =>
    reader.catalogue.all.flatMap((resource) => spreadsheetRoutes(reader, runJob, resource)),
  workerJobs: [exportJob, importJob],
};
