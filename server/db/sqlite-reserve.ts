import { randomBytes } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '../log';
import { isDiskFull } from './failures';

const RESERVE_BYTES = 256 * 1024;

/**
 * SQLite needs a little room even to read. A small file keeps that room, and is given up when the disk is full, so
 * that a server can start and answer tracking.
 */
export function withReserve<Opened>(dataDir: string, log: Log, open: () => Opened): Opened {
  const reserve = join(dataDir, 'reserve');
  let opened: Opened;
  try {
    opened = open();
  } catch (error) {
    if (!(error instanceof Error && isDiskFull(error))) throw error;
    log.error({ err: error }, 'The disk of DATA_DIR is full');
    rmSync(reserve, { force: true });
    return open();
  }

  try {
    // Random bytes take their room even on a file system that compresses.
    if (!existsSync(reserve)) writeFileSync(reserve, randomBytes(RESERVE_BYTES));
  } catch {
    rmSync(reserve, { force: true });
  }
  return opened;
}
