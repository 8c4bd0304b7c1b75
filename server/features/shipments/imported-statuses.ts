import { sql } from 'kysely';
import { dayIn, parseInstant } from '../../../contract/instant';
import { phrase } from '../../../i18n/server/phrase';
import { asText } from '../../../resources/define/fields/field-type';
import consigneeAddress from '../../../resources/shipping/consignee-address';
import port from '../../../resources/shipping/port';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { hasAnyPermission } from '../../records/core/actor';
import { readRows } from '../../records/read';
import type { Writer } from '../../records/core/reader';
import { cellText } from '../spreadsheets/cells/cell';
import type { Group } from '../spreadsheets/import/group';
import { saveEach } from '../spreadsheets/import/save-each';
import { sourceCell } from '../spreadsheets/import/sources';
import { isExpected } from './summary';
import { shipmentTables } from './tables';

/** Imports statuses, both those named in a shipment's row and those in a file of their own. */

/** Adds the status that each shipment's row names, unless the shipment has it already (on the row's date, if any). */
export async function addImportedStatuses(writer: Writer, groups: readonly Group[]): Promise<void> {
  const withStatus = groups.filter(({ input }) => input.status_id !== undefined);
  if (withStatus.length === 0) return;
  const storedIds = withStatus.flatMap(({ stored }) => stored?.id ?? []);
  const history = await shipmentTables(writer.db)
    .selectFrom('transaction_status')
    .select(['transaction_id', 'shippment_status_id', 'date'])
    .where(writer.dialect.inList(sql.ref('transaction_id'), storedIds))
    .execute();

  const now = Date.parse(writer.now);
  const additions = withStatus.flatMap((group) => {
    const { status_id, status_date, eta, consignee_address_id } = { ...group.stored, ...group.input };
    const own = history.filter(({ transaction_id }) => transaction_id === group.id);
    const sameStatuses = own.filter(({ shippment_status_id }) => shippment_status_id === status_id);
    if (sameStatuses.some(({ date }) => !status_date || date === status_date)) return [];

    const named = parseInstant(String(status_date ?? eta), writer.timeZone)?.toISOString() ?? '';
    // A status dated on a future ETA would stay the current status, whatever happened before that day.
    const date = !status_date && named > writer.now ? writer.now : named;
    if (date !== named) group.warn('status_id', phrase('statusDatedNow'));
    else if (!status_date) group.warn('status_id', phrase('statusDatedEta'));
    if (isExpected({ date }, now)) group.warn('status_id', phrase('statusIsExpected'));
    else if (own.some((status) => status.date > date && !isExpected(status, now)))
      group.warn('status_id', phrase('notCurrentStatus'));
    return {
      group,
      input: { transaction_id: group.id, shippment_status_id: status_id, date, consignee_address_id },
    };
  });

  if (!hasAnyPermission(writer.actor, transactionStatus.permissions.create)) {
    for (const { group } of additions) group.fail('status_id', phrase('mayNotAddStatus'));
    return;
  }
  const drafts = additions.map(({ input }) => ({ input }));
  const outcomes = await saveEach(writer, transactionStatus, drafts);
  additions.forEach(({ group }, index) => {
    const outcome = outcomes[index];
    if (outcome && 'problems' in outcome)
      for (const problem of Object.values(outcome.problems)) group.fail('status_id', problem);
    else if (outcome && group.stored) {
      group.outcome = 'updated';
      const from = asText(group.stored.current_status_name) || null;
      group.noteChange(
        { name: 'status_id', label: 'Status' },
        from,
        asText(outcome.values.shippment_status_name),
      );
    }
  });
}

/**
 * A new status without an address gets its shipment's, which is kept only if the status needs one.
 * A value that the status form would ask staff to confirm gets a warning.
 */
export async function completeImportedStatuses(writer: Writer, groups: readonly Group[]): Promise<void> {
  const idsIn = (name: string) => [
    ...new Set(groups.flatMap(({ stored, input }) => Number(input[name] ?? stored?.[name]) || [])),
  ];
  const shipmentRows = await readRows(writer, transaction, idsIn('transaction_id'));
  const shipments = new Map(shipmentRows.map((row) => [row.id, row]));
  const addresses = await readRows(writer, consigneeAddress, idsIn('consignee_address_id'));
  const owners = new Map(addresses.map(({ id, consignee_id }) => [id, consignee_id]));
  const ports = await readRows(writer, port, idsIn('port_id'));
  const zones = new Map(ports.map(({ id, time_zone }) => [id, time_zone]));

  for (const group of groups) {
    const { stored, input } = group;
    const shipment = shipments.get(Number(input.transaction_id ?? stored?.transaction_id));
    const owner = owners.get(Number(input.consignee_address_id));
    if (shipment && owner && owner !== shipment.consignee_id)
      group.warn('consignee_address_id', phrase('otherConsigneesAddress'));
    if (!stored && !input.consignee_address_id) input.consignee_address_id = shipment?.consignee_address_id;
    if (typeof input.date === 'string')
      warnOfDate(writer, group, input.date, zones.get(Number(input.port_id ?? stored?.port_id)));
  }
}

function warnOfDate({ now, timeZone }: Writer, group: Group, date: string, portZone?: string | null): void {
  if (isExpected({ date }, Date.parse(now))) group.warn('date', phrase('statusIsExpected'));
  if (!portZone || dayIn(new Date(date), portZone) === dayIn(new Date(date), timeZone)) return;
  const source = group.run.sources.find(({ column }) => column.name === 'date');
  const hasOffset =
    source &&
    /:\d\d(\.\d+)? ?(Z|[+-]\d\d(:?\d\d)?)$/.test(cellText(sourceCell(source, group.entries[0].line)));
  if (!hasOffset) group.warn('date', phrase('otherDayAtPort', { at: { instant: date, timeZone: portZone } }));
}
