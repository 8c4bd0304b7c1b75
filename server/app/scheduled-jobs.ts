import { backUpIfDue } from '../features/backup/daily';
import { HOUR_MS, MINUTE_MS } from '../clock';
import { sweepUploads } from '../features/attachments/sweep';
import { forgetExpired } from '../features/history/forget';
import { mailSender } from '../features/mail/mail-sender';
import { applyDueStatuses } from '../features/shipments/progress';
import type { Storage } from './storage';
import type { ScheduledJob } from './scheduler';
import type { RunJob } from './worker-jobs';

/** The first requests after a start come before any housekeeping. */
const SETTLING_MS = 30_000;

/** Every process does these. Each is safe when several do. */
export function scheduledJobs(storage: Storage, run: RunJob): ScheduledJob[] {
  const { config, database, records } = storage;
  const hourly = { everyMs: HOUR_MS, delayMs: SETTLING_MS };
  const backUp = () => backUpIfDue(storage, () => run('backup', null, async () => undefined));

  return [
    { name: 'forget what has expired', ...hourly, step: () => forgetExpired(database) },
    { name: 'sweep uploads', ...hourly, step: () => sweepUploads(storage) },
    { name: 'apply statuses that are due', everyMs: MINUTE_MS, step: () => applyDueStatuses(records) },
    ...(config.smtpUrl ? [{ name: 'send mail', everyMs: 1_000, step: mailSender(storage) }] : []),
    ...(config.dailyBackup
      ? [
          {
            name: 'back up',
            everyMs: 5 * MINUTE_MS,
            delayMs: SETTLING_MS,
            isSkippedAtShutdown: true,
            step: backUp,
          },
        ]
      : []),
  ];
}
