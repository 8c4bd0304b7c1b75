import type { Feature } from '../feature';
import { exportJob, importJob } from './jobs';
import { spreadsheetRoutes } from './routes';

/** The spreadsheets feature exports any resource as CSV or xlsx, and imports one from such a file. */
export const spreadsheets: Feature = {
  routes: ({ records: { reader } }, runJob) =>
    reader.catalogue.all.flatMap((resource) => spreadsheetRoutes(reader, runJob, resource)),
  workerJobs: [exportJob, importJob],
};
