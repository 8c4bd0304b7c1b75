import { StartupError } from '../../refusal';
import type { Database } from '../../db/database';
import { readLedger, writeLedger } from '../../db/ledger';
import type { TableSpec } from '../../db/table-spec';
import type { Connection } from '../../db/upgrade/ddl';
import { planAdditions } from '../../db/upgrade/plan';
import type { OnProgress } from '../../records/core/reader';
import { runStep } from './run-step';
import { FORMAT_VERSION, type Step } from '../../db/upgrade/steps';

interface UpgradeOptions {
  afterSteps?(target: Connection): Promise<void>;
  onProgress?: OnProgress;
}

/** Brings the database up to date in one transaction: first the written steps, then the additions. */
export async function upgrade(
  database: Database,
  tables: readonly TableSpec[],
  steps: readonly Step[],
  { afterSteps, onProgress }: UpgradeOptions = {},
): Promise<void> {
  const { version, pending } = await readUpgradeState(database, steps);
  const isCurrent = version === FORMAT_VERSION && pending.length === 0 && !afterSteps;
  if (isCurrent && (await planAdditions(database, tables)).length === 0) return;

  onProgress?.('getting ready');
  await database.changeSchema(async (db) => {
    const target = { db, dialect: database.dialect };
    // The state is read again, since another process may have upgraded while this one waited for the write lock.
    const { version, pending } = await readUpgradeState(target, steps);
    // A new database is created with the current schema, so the steps have nothing to change in it.
    if (version !== undefined) {
      for (const [index, step] of pending.entries()) {
        onProgress?.('converting stored data', { done: index, total: pending.length });
        await runStep(target, step);
      }
      await afterSteps?.(target);
    }
    const changes = await planAdditions(target, tables);
    for (const [index, change] of changes.entries()) {
      onProgress?.('adding tables, columns and indexes', { done: index, total: changes.length });
      await change();
    }
    onProgress?.('saving the changes');
    for (const step of pending) await writeLedger(db, 'step', step.id);
    await writeLedger(db, 'format', 'version', FORMAT_VERSION);
  });
}

/** Returns whether the database has a ledger, which only a new, empty database lacks. */
export async function hasLedger({ db, dialect }: Connection): Promise<boolean> {
  return (await dialect.storedColumns(db)).some(({ table }) => table === 'ledger');
}

async function readUpgradeState({ db, dialect }: Connection, steps: readonly Step[]) {
  if (!(await hasLedger({ db, dialect }))) return { version: undefined, pending: steps };

  const version = (await readLedger(db, 'format')).get('version') ?? 0;
  const done = await readLedger(db, 'step');
  refuseNewer('this database', version, [...done.keys()], steps);
  return { version, pending: steps.filter(({ id }) => !done.has(id)) };
}

export function refuseNewer(
  what: string,
  version: number,
  done: readonly string[],
  steps: readonly Step[],
): void {
  const unknown = done.find((id) => !steps.some((step) => step.id === id));
  if (version > FORMAT_VERSION || unknown) {
    const reason = unknown
      ? `it has had the step "${unknown}"`
      : `its format is ${version}, not ${FORMAT_VERSION}`;
    throw new StartupError(
      `A newer release of Haluan wrote ${what} (${reason}). Run that release, or restore a copy from before it.`,
    );
  }
}
