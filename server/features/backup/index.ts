import { backupCalls } from '../../../contract/calls/backup';
import { MINUTE_MS } from '../../clock';
import { implement } from '../../http/route';
import type { Feature, WorkerJob } from '../feature';
import { backUpIfDue, backupState, writeDailyBackup } from './daily';
import { BACKUP_TABLES } from './tables';

const backupJob: WorkerJob<null, unknown, string[]> = {
  name: 'backup',
  concurrency: 1,
  heapMb: 512,
  timeout: 'backup',
  run: writeDailyBackup,
};

/** The backup feature writes the database and its files to one archive, daily or on command, and restores one. */
export const backup: Feature = {
  tables: BACKUP_TABLES,
  routes: (services) => implement(backupCalls, { 'GET dashboard/backup': () => backupState(services) }),
  workerJobs: [backupJob],
  scheduledJobs(services, runJob) {
    if (!services.config.dailyBackup) return [];
    const run = () => backUpIfDue(services, () => runJob(backupJob, null));
    return [
      { name: 'back up', everyMs: 5 * MINUTE_MS, isHousekeeping: true, isSkippedAtShutdown: true, run },
    ];
  },
};
