import { HOUR_MS } from '../../clock';
import type { Feature } from '../feature';
import { sweepUploads } from './sweep';

/** Uploading and downloading the files and images that records refer to. */
export const attachments: Feature = {
  scheduledJobs: (services) => [
    { name: 'sweep uploads', everyMs: HOUR_MS, isHousekeeping: true, run: () => sweepUploads(services) },
  ],
};
