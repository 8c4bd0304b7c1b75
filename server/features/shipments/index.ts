import { MINUTE_MS } from '../../clock';
import type { Feature } from '../feature';
import { assigneeRules } from './assignee';
import { bulkRoutes } from './bulk-routes';
import { dashboardRoutes } from './dashboard-routes';
import { evidenceRoutes } from './evidence-routes';
import { masterDataRules } from './master-data-rules';
import { applyDueStatuses } from './progress';
import { shipmentRoutes } from './routes';
import { shipmentRules } from './shipment-rules';
import { statusRules } from './status-rules';
import { SHIPMENT_TABLES } from './tables';
import { trackingRoutes } from './tracking-routes';

/** Shipments and their statuses: tracking, private links, the ETA history, notifications and the dashboard. */
export const shipments: Feature = {
  tables: SHIPMENT_TABLES,
  rules: [shipmentRules, statusRules, assigneeRules, ...masterDataRules],
  routes: ({ records, files }) => [
    ...shipmentRoutes(records),
    ...bulkRoutes(records),
    ...trackingRoutes(records.reader, files),
    ...evidenceRoutes(records.reader, files),
    ...dashboardRoutes(records.reader),
  ],
  scheduledJobs: ({ records }) => [
    { name: 'apply statuses that are due', everyMs: MINUTE_MS, run: () => applyDueStatuses(records) },
  ],
};
