import { HOUR_MS } from '../../clock';
import type { Feature } from '../feature';
import { authorRoutes } from './authors';
import { forgetExpired } from './forget';
import { historyRoutes } from './routes';

/** Listing who changed what, and restoring deleted records. The entries are written by `records/history.ts`. */
export const history: Feature = {
  routes: ({ records }) => [
    ...historyRoutes(records),
    ...records.reader.catalogue.all.flatMap((resource) => authorRoutes(records.reader, resource)),
  ],
  scheduledJobs: ({ database }) => [
    {
      name: 'forget expired history',
      everyMs: HOUR_MS,
      isHousekeeping: true,
      erases: true,
      run: () => forgetExpired(database),
    },
  ],
};
