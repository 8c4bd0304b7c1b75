import { HOUR_MS } from '../../clock';
import type { Feature } from '../feature';
import { fileRoutes, imageRoutes } from './routes';
import { sweepUploads } from './sweep';

/** Uploading and downloading the files and images that records refer to. */
export const attachments: Feature = {
  routes: ({ records: { reader }, ...storage }) => [
    ...imageRoutes(storage),
    ...reader.catalogue.all.flatMap((resource) => fileRoutes(storage, reader, resource)),
  ],
  scheduledJobs: (services) => [
    { name: 'sweep uploads', everyMs: HOUR_MS, isHousekeeping: true, run: () => sweepUploads(services) },
  ],
};
