import { MINUTE_MS } from '../../clock';
import type { Feature, WorkerJob } from '../feature';
import { backUpIfDue, writeDailyBackup } from './daily';
import { BACKUP_TABLES } from './tables';

const backupJob: WorkerJob<null> = { name: 'backup', concurrency: 1, heapMb: 512, run: writeDailyBackup };

/** Writing the database and its files to one archive, daily or on command, and loading one. */
export const backup: Feature = {
  tables: BACKUP_TABLES,
  workerJobs: [backupJob],
  scheduledJobs(services, runJob) {
    if (!services.config.dailyBackup) return [];
    const run = () => backUpIfDue(services, () => runJob(backupJob, null));
    return [
      { name: 'back up', everyMs: 5 * MINUTE_MS, isHousekeeping: true, isSkippedAtShutdown: true, run },
    ];
  },
};
