import type { Feature } from '../feature';
import { exportJob, importJob } from './jobs';

/** Exporting any resource as CSV or xlsx, and importing one from such a file. */
export const spreadsheets: Feature = { workerJobs: [exportJob, importJob] };
