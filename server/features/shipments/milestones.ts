import type { Summary, Tracking } from '../../../contract/calls/tracking';
import { runCompiledOnce } from '../../records/compiled-query';
import type { Reader } from '../../records/core/reader';
import { nameFor, type Audience } from './public-fields';
import type { Status } from './status-history';
import { isDelivery } from './summary';
import { shipmentTables } from './tables';

/** Finds the statuses by which the company records a departure, an arrival and a delivery. */

export type Milestones = Awaited<ReturnType<typeof readMilestones>>;
type Step = NonNullable<Tracking['steps_to_come']>[number]['step'];
type Kind = Pick<Status, `shippment_status_${'stage' | 'milestone' | 'is_delivery'}`>;

const IS_STEP: Record<Step, (kind: Kind) => boolean> = {
  departure: (kind) => kind.shippment_status_milestone === 'departed',
  arrival: (kind) => kind.shippment_status_stage === 'arrived',
  delivery: (kind) => kind.shippment_status_stage === 'closed' && isDelivery(kind),
};

/** Of several active statuses for one step, the first in the company's order counts, and an exception last. */
export async function readMilestones(reader: Reader) {
  const kinds = await runCompiledOnce(reader, 'milestones', {}, () =>
    shipmentTables(reader.db)
      .selectFrom('shippment_status')
      .select(['name', 'name_indonesian', 'stage as shippment_status_stage'])
      .select(['milestone as shippment_status_milestone', 'is_delivery as shippment_status_is_delivery'])
      .where('status', '=', 1)
      .where((eb) => eb('milestone', '=', 'departed').or('stage', 'in', ['arrived', 'closed']))
      .orderBy('is_exception')
      .orderBy('order', (order) => order.asc().nullsLast())
      .orderBy('id'),
  );
  return {
    departure: kinds.find(IS_STEP.departure),
    arrival: kinds.find(IS_STEP.arrival),
    delivery: kinds.find(IS_STEP.delivery),
  };
}

export function recordsDepartures({ departure }: Milestones, statuses: readonly Status[]): boolean {
  return departure !== undefined || statuses.some(IS_STEP.departure);
}

/**
 * Returns the steps that are still ahead, but for those that the history already shows as expected. Steps such as
 * customs are left out, since not every shipment has them.
 */
export function stepsToCome(
  milestones: Milestones,
  statuses: readonly Status[],
  { kind, progress }: Summary,
  audience: Audience,
) {
  if (kind === 'delivered' || kind === 'ended') return [];
  const ahead: Step[] =
    kind === 'arrived'
      ? ['delivery']
      : progress
        ? ['arrival', 'delivery']
        : ['departure', 'arrival', 'delivery'];
  return ahead.flatMap((step) => {
    const milestone = statuses.some(IS_STEP[step]) ? undefined : milestones[step];
    return milestone ? { step, status: nameFor(audience, milestone.name, milestone.name_indonesian) } : [];
  });
}
