import { existsSync } from 'node:fs';
import { mkdir, rm, stat, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { MIB } from '../../../contract/limits';
import { inMs, MINUTE_MS, HOUR_MS } from '../../clock';
import { readConfig, type Config } from '../../config';
import type { Database } from '../../db/database';
import { deleteFromLedger, writeLedger } from '../../db/ledger';
import { sqliteFileIn } from '../../db/sqlite';
import { Deadline } from '../../deadline';
import { backupState } from '../../features/backup/daily';
import { checkMailServer, tlsWarning } from '../../features/mail/smtp';
import { DISCARDED, newUploadName } from '../../files/uploads';
import { createLog } from '../../log';
import { StartupError } from '../../refusal';
import { noDataError, withAdvice } from '../haluan';
import { openDatabase, openFileStore } from '../storage';
import { hasLedger } from '../upgrade/upgrade';

const LOW_DISK_MIB = 500;
const MAX_DRIFT_MS = 2 * MINUTE_MS;

/** A `note` is something that works, but deserves a look. A check that throws has to be mended. */
type Finding = [level: 'ok' | 'note' | 'mend', text: string];

/** Runs `haluan doctor`, which tries everything that Haluan depends on. It creates and upgrades no database. */
export async function doctor(): Promise<void> {
  const config = readConfig(process.env);
  await refuseRootOverOthersData(config);

  async function report(name: string, check: () => Promise<Finding>): Promise<void> {
    const [level, finding] = await new Deadline(config.timeoutMs.request)
      .run(check)
      .catch((error: Error): Finding => ['mend', withAdvice(error).message]);
    console.log(`${level.padEnd(5)} ${`${name}:`.padEnd(16)} ${finding.replace(/\s+/g, ' ')}`);
    if (level === 'mend') process.exitCode = 1;
  }

  let database: Database | undefined;
  await report('Database', async () => {
    database = await openWithData(config);
    return checkDatabase(config, database);
  });
  await report('Files', () => checkFiles(config, database));
  await report('Mail', () => checkMail(config));
  await report('Backup folder', () => checkBackups(config, database));
  await report('Clock', () => checkClock(config, database));
  await report('Public address', () => checkPublicAddress(config));
  await database?.close();
}

const failWith =
  (advice: string) =>
  ({ message, cause }: Error): never => {
    const reason = cause instanceof Error && cause.message ? cause.message : message;
    throw new Error(`${advice} (${reason.replace(/\.$/, '')}).`);
  };

/** Root may write anywhere, so it would find nothing wrong, and would leave folders that the server cannot use. */
async function refuseRootOverOthersData({ dataDir }: Config): Promise<void> {
  if (process.getuid?.() !== 0) return;
  const { uid } = await stat(sqliteFileIn(dataDir))
    .catch(() => stat(dataDir))
    .catch(() => ({ uid: 0 }));
  if (uid !== 0)
    throw new StartupError(`Run this as the user that runs Haluan and owns ${dataDir}, and not as root.`);
}

async function openWithData(config: Config): Promise<Database> {
  if (!config.databaseUrl && !existsSync(sqliteFileIn(config.dataDir))) throw noDataError(config);
  const database = await openDatabase(config, createLog('silent'));
  if (await hasLedger(database)) return database;
  await database.close();
  throw noDataError(config);
}

async function checkDatabase({ databaseUrl, dataDir }: Config, database: Database): Promise<Finding> {
  await database.write(async (db) => {
    await writeLedger(db, 'clock', 'trial');
    await deleteFromLedger(db, 'clock', 'trial');
  });
  if (databaseUrl) return ['ok', 'PostgreSQL answers and takes writes.'];
  return (await checkRoom(dataDir)) ?? ['ok', `${sqliteFileIn(dataDir)} takes writes.`];
}

async function checkRoom(folder: string): Promise<Finding | undefined> {
  const { bavail, bsize } = await statfs(folder);
  const mib = Math.floor((bavail * bsize) / MIB);
  return mib < LOW_DISK_MIB
    ? ['mend', `The disk of ${folder} has only ${mib} MiB left. Make room.`]
    : undefined;
}

async function checkFiles(config: Config, database?: Database): Promise<Finding> {
  const place = config.s3 ? 'the bucket' : config.dataDir;
  if (!config.s3 && !existsSync(config.dataDir)) return ['mend', `${place} does not exist. Check DATA_DIR.`];
  const files = await openFileStore(config);
  await files.check?.();
  const name = newUploadName();
  await files.put(name, Buffer.from(name)).catch(failWith(`Allow Haluan to write to ${place}`));
  const stream = await files.read(name);
  const isIntact = stream && (await text(stream)) === name;
  await files.remove(name);
  if (!isIntact) return ['mend', `A file that was written to ${place} could not be read back.`];

  const uploads = database?.db.selectFrom('upload').select('name').where('kind', '<>', DISCARDED);
  const newest = await uploads?.orderBy('id', 'desc').limit(1).executeTakeFirst();
  if (newest && !(await files.read(newest.name))?.destroy())
    return ['mend', `The newest upload is not in ${place}. Check DATA_DIR and the S3 settings.`];
  return ['ok', `A file was written to ${place}, read and removed.`];
}

async function checkMail(config: Config): Promise<Finding> {
  if (!config.smtpUrl) return ['note', 'It is off. Set SMTP_URL and MAIL_FROM to send any.'];
  const warning = tlsWarning(config);
  if (warning) return ['mend', warning];
  await checkMailServer(config).catch(failWith('Check the host, port and password in SMTP_URL'));
  return config.mailFrom
    ? ['ok', 'The mail server lets Haluan in.']
    : ['note', 'The mail server lets Haluan in. Set MAIL_FROM to an address that it may send from.'];
}

async function checkBackups(config: Config, database?: Database): Promise<Finding> {
  const { backupDir, dataDir } = config;
  if (!config.dailyBackup) return ['note', 'DAILY_BACKUP is off, so back up in another way.'];
  if (backupDir.startsWith(dataDir) && !existsSync(dataDir))
    return ['mend', `${dataDir} does not exist. Check DATA_DIR, or set BACKUP_DIR.`];
  const trial = join(backupDir, newUploadName());
  await mkdir(backupDir, { recursive: true, mode: 0o700 })
    .then(() => writeFile(trial, 'trial', { flush: true }).finally(() => rm(trial, { force: true })))
    .catch(failWith('Set BACKUP_DIR to a folder that Haluan may write to'));

  const { state, error } = (database && (await backupState({ database, config }))) ?? {};
  if (state === 'failed') return ['mend', `The last daily backup failed: ${error}`];
  if (state === 'old') return ['mend', 'The last backup is more than two days old. Keep the server running.'];
  const isOnSameDisk =
    !config.databaseUrl && existsSync(dataDir) && (await stat(backupDir)).dev === (await stat(dataDir)).dev;
  return (
    (await checkRoom(backupDir)) ??
    (isOnSameDisk
      ? ['note', `${backupDir} is on the same disk as the data. Put BACKUP_DIR on another.`]
      : ['ok', `${backupDir} can be written to.`])
  );
}

/** Compares this machine's clock with those that Haluan talks to anyway, and with what the database has seen. */
async function checkClock(config: Config, database?: Database): Promise<Finding> {
  const others: [name: string, instant?: string | null][] = [];
  if (config.databaseUrl && database)
    others.push(['PostgreSQL', (await sql<{ now: string }>`select now()`.execute(database.db)).rows[0]?.now]);
  for (const address of [config.s3?.bucketUrl, config.publicUrl]) {
    const response = address ? await get(address, 'HEAD').catch(() => undefined) : undefined;
    if (response) others.push([new URL(response.url).host, response.headers.get('date')]);
  }
  const [name, instant] =
    others.find(([, each]) => each && Math.abs(Date.parse(each) - Date.now()) > MAX_DRIFT_MS) ?? [];
  if (instant)
    return [
      'mend',
      `This machine says ${inMs(0)}, and ${name} says ${instant}. Turn on time synchronisation.`,
    ];

  const now = `It is ${new Date().toLocaleString('en-GB', { timeZone: config.timeZone })} in ${config.timeZone}`;
  const newest = await database?.db
    .selectFrom('audit')
    .select('at')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (newest && newest.at > inMs(HOUR_MS))
    return ['mend', `${now}, but the last change is dated ${newest.at}. Turn on time synchronisation.`];
  return ['ok', others.length > 0 ? `${now}.` : `${now}. Compare that with a watch.`];
}

async function checkPublicAddress({ publicUrl, trustedProxies }: Config): Promise<Finding> {
  if (!publicUrl) return ['note', 'Set PUBLIC_URL, or links for customers lead to this machine only.'];
  const response = await get(`${publicUrl}/api/ready`).catch(
    failWith(`${publicUrl} does not answer. Check that the server runs, and its DNS record and proxy`),
  );
  if (response.status !== 200 || !response.headers.get('content-type')?.includes('json'))
    return [
      'mend',
      `${publicUrl}/api/ready answers ${response.status}, and not as a ready Haluan does. Check PUBLIC_URL and the proxy.`,
    ];
  if (!publicUrl.startsWith('https:'))
    return [
      'note',
      `${publicUrl} answers, but passwords reach it unencrypted. Put a proxy with TLS before it.`,
    ];
  return trustedProxies.length > 0
    ? ['ok', `${publicUrl} answers.`]
    : [
        'mend',
        `${publicUrl} answers through a proxy. Set TRUST_PROXY, or all visitors share one rate limit.`,
      ];
}

function get(address: string, method = 'GET'): Promise<Response> {
  const signal = AbortSignal.timeout(Math.ceil(Deadline.current().ms / 3));
  return fetch(address, { method, redirect: 'manual', signal });
}
