import { sql } from 'kysely';
import { parseInstant } from '../../contract/instant';
import { phrase } from '../../i18n/server/phrase';
import transaction from '../../resources/transactions/transaction';
import transactionStatus from '../../resources/transactions/transaction-status';
import { holdsAny } from '../auth/actor';
import { readRows } from '../records/read';
import type { Writer } from '../records/records';
import type { Group } from '../spreadsheets/import/group';
import { saveEach } from '../spreadsheets/import/save-each';

/** Gives each shipment the status that its row names, unless it has had it: on that date, if the row gives one. */
export async function addImportedStatuses(writer: Writer, groups: readonly Group[]): Promise<void> {
  const naming = groups.filter(({ input }) => input.status_id !== undefined);
  if (naming.length === 0) return;
  const { rows: history } = await sql<{ transaction_id: number; shippment_status_id: number; date: string }>`
    select transaction_id, shippment_status_id, date from transaction_status
    where ${writer.dialect.among(
      sql.id('transaction_id'),
      naming.flatMap(({ stored }) => stored?.id ?? []),
    )}`.execute(writer.db);

  const additions = naming.flatMap((group) => {
    const { status_id, status_date, eta, consignee_address_id } = { ...group.stored, ...group.input };
    const own = history.filter(({ transaction_id }) => transaction_id === group.id);
    if (
      own.some((had) => had.shippment_status_id === status_id && (!status_date || had.date === status_date))
    )
      return [];

    const named = parseInstant(String(status_date ?? eta), writer.timeZone)?.toISOString() ?? '';
    // Dated on an ETA that is still to come, it would stay the current status whatever happened until then.
    const date = !status_date && named > writer.now ? writer.now : named;
    if (date !== named) group.warn('status_id', phrase('statusDatedNow'));
    if (own.some((had) => had.date > date)) group.warn('status_id', phrase('notCurrentStatus'));
    return {
      group,
      input: { transaction_id: group.id, shippment_status_id: status_id, date, consignee_address_id },
    };
  });

  if (!holdsAny(writer.actor, transactionStatus.permissions.create)) {
    for (const { group } of additions) group.fail('status_id', phrase('mayNotAddStatus'));
    return;
  }
  const outcomes = await saveEach(
    writer,
    transactionStatus,
    additions.map(({ input }) => ({ input })),
  );
  additions.forEach(({ group }, at) => {
    const outcome = outcomes[at];
    if (outcome && 'problems' in outcome)
      for (const problem of Object.values(outcome.problems)) group.fail('status_id', problem);
    else if (group.outcome === 'unchanged') group.outcome = 'updated';
  });
}

/** A new status without an address gets its shipment's, which is kept only if the status needs one. */
export async function deliverToOwnAddress(writer: Writer, groups: readonly Group[]): Promise<void> {
  const bare = groups.filter(
    ({ stored, input }) => !stored && !input.consignee_address_id && input.transaction_id,
  );
  const shipments = await readRows(writer, transaction, [
    ...new Set(bare.map(({ input }) => Number(input.transaction_id))),
  ]);
  const addresses = new Map(shipments.map(({ id, consignee_address_id }) => [id, consignee_address_id]));
  for (const { input } of bare) input.consignee_address_id = addresses.get(Number(input.transaction_id));
}
