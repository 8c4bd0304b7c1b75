import { MINUTE_MS } from '../../clock';
import type { Feature } from '../feature';
import { PARTY_RESOURCES, ROLES } from '../shipments/parties';
import { customerExportJob } from './export';
import { endLinkBeforeMerge } from './link';
import { customerLinkRoutes, customerPageRoutes } from './routes';
import { composeWeeklyReport, queueWeeklyReports } from './weekly-report';

/** What a shipper or a consignee sees of all its shipments: its private page, a workbook, and a weekly report. */
export const customers: Feature = {
  rules: ROLES.map((role) => ({
    resource: PARTY_RESOURCES[role],
    beforeMerge: (writer, merge) => endLinkBeforeMerge(writer, role, merge),
    composeMail: (reader, notification) => composeWeeklyReport(reader, role, notification),
  })),
  routes: ({ records }, runJob) => [
    ...customerPageRoutes(records.reader, runJob),
    ...ROLES.flatMap((role) => customerLinkRoutes(records, role)),
  ],
  scheduledJobs: ({ config, records }) =>
    config.smtpUrl
      ? [{ name: 'queue the weekly reports', everyMs: MINUTE_MS, run: () => queueWeeklyReports(records) }]
      : [],
  workerJobs: [customerExportJob],
};
