import { MINUTE_MS } from '../../clock';
import type { Feature } from '../feature';
import { masterDataRules } from './master-data-rules';
import { applyDueStatuses } from './progress';
import { shipmentRules } from './shipment-rules';
import { statusRules } from './status-rules';
import { SHIPMENT_TABLES } from './tables';

/** Shipments and their statuses: tracking, private links, the ETA history, notifications and the dashboard. */
export const shipments: Feature = {
  tables: SHIPMENT_TABLES,
  rules: [shipmentRules, statusRules, ...masterDataRules],
  scheduledJobs: ({ records }) => [
    { name: 'apply statuses that are due', everyMs: MINUTE_MS, run: () => applyDueStatuses(records) },
  ],
};
