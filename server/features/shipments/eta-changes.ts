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
 * Keeps `first_eta`, `eta_history` and `was_published` true through a save. From the first publication on,
 * `first_eta` is the plan that delays are counted from: what came before was promised to nobody.
 */
export function updateEtaHistory(
  writer: Writer,
  { before, values, changed, instructions = {} }: Edit<Shipment>,
): void {
  values.first_eta ??= before?.eta ?? values.eta;
  if (before && changed.has('eta'))
    Object.assign(values, afterChange(writer, before, values.eta, instructions));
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

function afterChange(
  { now, timeZone, config }: Writer,
  before: Shipment,
  eta: string,
  instructions: Values,
): Partial<Etas> {
  const reason = typeof instructions.eta_reason === 'string' ? instructions.eta_reason : null;
  const last = latestChange(before);
  // A change that is taken back before its mail would have gone was a slip, and customers need not see it.
  const isTakenBack =
    !reason && last?.from === eta && Date.parse(now) - Date.parse(last.at) < config.mailDelaySeconds * 1000;
  if (instructions.eta_is_correction || isTakenBack) return afterCorrection(before, eta, reason);

  const at = toZonedIso(new Date(now), timeZone);
  const before_publishing = before.was_published ? 0 : 1;
  return {
    eta_history: [{ at, from: before.eta, to: eta, reason, before_publishing }, ...before.eta_history],
  };
}

/** The right ETA takes the place of the wrong one: in the latest change, or in the plan if there is none. */
function afterCorrection(etas: Etas, eta: string, reason: string | null): Partial<Etas> {
  const last = latestChange(etas);
  if (!last) return { first_eta: eta };
  const corrected = last.from === eta ? [] : [{ ...last, to: eta, reason: reason ?? last.reason }];
  return { eta_history: [...corrected, ...etas.eta_history.slice(1)] };
}

/** Once a shipment has been published, the changes from before that are left alone. */
function latestChange({ was_published, eta_history: [newest] }: Etas) {
  return was_published && newest?.before_publishing ? undefined : newest;
}

/**
 * Makes the latest change what it would have been with `eta_is_correction`. The caller names the change that it saw,
 * so that a second click does not take the one before it too. Like all derived data, this leaves `version` alone.
 */
export async function markAsCorrection(writer: Writer, id: number, { from, to }: Values): Promise<void> {
  authorise(writer.actor, transaction, 'update');
  const shipment = await readRow(writer, transaction, id);
  const last = latestChange(shipment);
  if (!last || last.from !== from || last.to !== to) throw new Refusal(409, 'notLatestEtaChange');

  const without = { ...shipment, eta_history: shipment.eta_history.slice(1) };
  const values = { ...without, ...afterCorrection(without, shipment.eta, last.reason) };
  await updateRows(writer, transaction.table, [{ id, first_eta: values.first_eta }]);
  for (const bound of bindFields(transaction).filter(({ name }) => name === 'eta_history'))
    await serverPart(bound.field).save?.(bound, writer, [{ id, isNew: false, values }]);
  await recordEvent(writer, 'update', transaction.table, id, { eta_history: {} });
}

/** The plan, and the changes of it that customers may know. */
export function promisedEtas({ was_published, first_eta, eta, eta_history }: Shipment) {
  if (!was_published) return { first_eta: eta, eta_history: [] };
  return {
    first_eta: first_eta ?? eta,
    eta_history: eta_history.filter(({ before_publishing }) => !before_publishing),
  };
}
