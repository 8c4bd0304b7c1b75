import { toZonedIso } from '../../../contract/instant';
import type { Values } from '../../../resources/define/fields/field-type';
import transaction from '../../../resources/transactions/transaction';
import { authorise } from '../../records/core/actor';
import { updateRows } from '../../db/update-rows';
import { serverPart } from '../../records/fields';
import { bindFields } from '../../records/fields/server-part';
import { recordEvent } from '../../records/history';
import type { Edit } from '../../records/core/edit';
import { readRow } from '../../records/read';
import type { Writer } from '../../records/core/reader';
import { Refusal } from '../../refusal';
import type { Shipment } from './private-link';

type Etas = Pick<Shipment, 'first_eta' | 'eta_history' | 'was_published'>;

/**
 * Updates `first_eta`, `eta_history` and `was_published` during a save. Delays are counted from `first_eta`, which is
 * reset at the first publication, because no customer was promised an earlier ETA.
 */
export function updateEtaHistory(
  writer: Writer,
  { before, values, changed, instructions = {} }: Edit<Shipment>,
): void {
  // An import that is undone brings its own former values of all three.
  if (before && writer.source === 'restore') return;
  values.first_eta ??= before?.eta ?? values.eta;
  if (before && changed.has('eta'))
    Object.assign(values, etasAfterChange(writer, before, values.eta, instructions));
  if (values.is_publish && !values.was_published) {
    values.was_published = 1;
    if (before) {
      values.first_eta = values.eta;
      values.eta_history = values.eta_history.map((change) => ({ ...change, before_publishing: 1 }));
    }
  }
  if (!before) return;
  for (const name of ['first_eta', 'eta_history', 'was_published'] as const)
    if (values[name] !== before[name]) changed.add(name);
}

function etasAfterChange(
  { now, timeZone, config }: Writer,
  before: Shipment,
  eta: string,
  instructions: Values,
): Partial<Etas> {
  const reason = typeof instructions.eta_reason === 'string' ? instructions.eta_reason : null;
  const last = latestChange(before);
  // A change that is reverted before its mail is due was a mistake, and customers need not see it.
  const isReverted =
    !reason && last?.from === eta && Date.parse(now) - Date.parse(last.at) < config.mailDelaySeconds * 1000;
  if (instructions.eta_is_correction || isReverted) return etasAfterCorrection(before, eta, reason);

  const at = toZonedIso(new Date(now), timeZone);
  const before_publishing = before.was_published ? 0 : 1;
  return {
    eta_history: [{ at, from: before.eta, to: eta, reason, before_publishing }, ...before.eta_history],
  };
}

/** Replaces the wrong ETA with the right one: in the latest change, or in `first_eta` if there is no change. */
function etasAfterCorrection(etas: Etas, eta: string, reason: string | null): Partial<Etas> {
  const last = latestChange(etas);
  if (!last) return { first_eta: eta };
  const corrected = last.from === eta ? [] : [{ ...last, to: eta, reason: reason ?? last.reason }];
  return { eta_history: [...corrected, ...etas.eta_history.slice(1)] };
}

/** Returns the latest ETA change. Once a shipment is published, the changes from before that no longer count. */
function latestChange({ was_published, eta_history: [newest] }: Etas) {
  return was_published && newest?.before_publishing ? undefined : newest;
}

/**
 * Rewrites the latest change as if it had been saved with `eta_is_correction`. The caller names the change that it saw,
 * so that a second click does not also remove the one before. Like all derived data, this leaves `version` alone.
 */
export async function markAsCorrection(writer: Writer, id: number, { from, to }: Values): Promise<void> {
  authorise(writer.actor, transaction, 'update');
  const shipment = await readRow(writer, transaction, id);
  const last = latestChange(shipment);
  if (!last || last.from !== from || last.to !== to) throw new Refusal(409, 'notLatestEtaChange');

  const without = { ...shipment, eta_history: shipment.eta_history.slice(1) };
  const values = { ...without, ...etasAfterCorrection(without, shipment.eta, last.reason) };
  await updateRows(writer, transaction.table, [{ id, first_eta: values.first_eta }]);
  for (const bound of bindFields(transaction).filter(({ name }) => name === 'eta_history'))
    await serverPart(bound.field).save?.(bound, writer, [{ id, isNew: false, values }]);
  await recordEvent(writer, 'update', transaction.table, id, { eta_history: {} });
}

/** Returns the first promised ETA, and the changes since publication, which customers may see. */
export function promisedEtas({ was_published, first_eta, eta, eta_history }: Shipment) {
  if (!was_published) return { first_eta: eta, eta_history: [] };
  return {
    first_eta: first_eta ?? eta,
    eta_history: eta_history.filter(({ before_publishing }) => !before_publishing),
  };
}
