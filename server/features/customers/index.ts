import { MINUTE_MS } from '../../clock';
import type { Feature } from '../feature';
import { moveSentMail } from '../mail/outbox';
import { PARTY_RESOURCES, ROLES } from '../shipments/parties';
import { customerExportJob } from './export';
import { endLinkBeforeMerge } from './link';
import { customerLinkRoutes, customerPageRoutes } from './routes';
import { composeWeeklyReport, queueWeeklyReports } from './weekly-report';

/** What a shipper or a consignee sees of all its shipments: its private page, a workbook, and a weekly report. */
export const customers: Feature = {
  rules: ROLES.map((role) => ({
    resource: PARTY_RESOURCES[role],
    async beforeMerge(writer, merge) {
      // An address that has had this week's report gets no second one from the customer that is kept.
      await moveSentMail(writer, PARTY_RESOURCES[role], merge.ids, merge.keep);
      return endLinkBeforeMerge(writer, role, merge);
    },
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
