import type { Feature } from '../feature';
import { reportRoutes } from './routes';

/** The owner's report: shipments, their quantities and their punctuality for a period. */
export const report: Feature = { routes: ({ records }) => reportRoutes(records.reader) };
