import { z } from 'zod';
import { instant, textOrNull } from './answers';
import type { Calls } from './call';

const backupState = z.object({
  state: z.enum(['ok', 'failed', 'old', 'off']),
  at: instant.nullable().describe('Of the last one that succeeded'),
  error: textOrNull,
});

export type BackupState = z.infer<typeof backupState>;

export const backupCalls = {
  'GET dashboard/backup': {
    summary: 'How the daily backup is doing',
    access: 'administrators',
    answer: backupState,
  },
} as const satisfies Calls;
