import { HOUR_MS } from '../../clock';
import type { Feature } from '../feature';
import { fileRoutes, imageRoutes } from './routes';
import { removeLeftOvers, sweepUploads } from './sweep';

/** Uploading and downloading the files and images that records refer to. */
export const attachments: Feature = {
  routes: (services) => [
    ...imageRoutes(services),
    ...services.records.reader.catalogue.all.flatMap((resource) => fileRoutes(services, resource)),
  ],
  scheduledJobs: (services) => [
    {
      name: 'sweep uploads',
      everyMs: HOUR_MS,
      isHousekeeping: true,
      erases: true,
      run: () => sweepUploads(services),
    },
    {
      name: 'remove left-over temporary files',
      everyMs: HOUR_MS,
      isHousekeeping: true,
      run: () => removeLeftOvers(services.config.tempDir),
    },
  ],
};
