import { StartupError } from '../../refusal';
import type { Database } from '../../db/database';
import { readLedger, writeLedger } from '../../db/ledger';
import type { TableSpec } from '../../db/table-spec';
import type { Connection } from '../../db/upgrade/ddl';
import { planAdditions } from '../../db/upgrade/plan';
import { runStep } from './run-step';
import { FORMAT_VERSION, type Step } from '../../db/upgrade/steps';

/** Brings the database up to date in one transaction: first the written steps, then the additions. */
export async function upgrade(database: Database, tables: readonly TableSpec[], steps: readonly Step[]) {
  const { version, pending } = await standing(database, steps);
  const isCurrent = version === FORMAT_VERSION && pending.length === 0;
  if (isCurrent && (await planAdditions(database, tables)).length === 0) return;

  await database.changeSchema(async (db) => {
    const target = { db, dialect: database.dialect };
    // Asked again, since another process may have done the work while this one waited for its turn.
    const { version, pending } = await standing(target, steps);
    // A new database is made in today's shape, and has nothing for the steps to change.
    if (version !== undefined) for (const step of pending) await runStep(target, step);
    for (const change of await planAdditions(target, tables)) await change();
    for (const step of pending) await writeLedger(db, 'step', step.id);
    await writeLedger(db, 'format', 'version', FORMAT_VERSION);
  });
}

async function standing({ db, dialect }: Connection, steps: readonly Step[]) {
  const hasLedger = (await dialect.storedColumns(db)).some(({ table }) => table === 'ledger');
  if (!hasLedger) return { version: undefined, pending: steps };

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
    const sign = unknown
      ? `it has had the step "${unknown}"`
      : `its format is ${version}, not ${FORMAT_VERSION}`;
    throw new StartupError(
      `A newer release of Haluan wrote ${what} (${sign}). Run that release, or restore a copy from before it.`,
    );
  }
}
