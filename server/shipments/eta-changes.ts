import { toZonedIso } from '../../contract/instant';
import type { Edit } from '../records/edit';
import type { Writer } from '../records/records';
import type { Shipment } from './private-link';

type EtaChange = Shipment['eta_history'][number];

/**
 * Keeps `first_eta`, `eta_history` and `was_published` true through a save. From the first publication on,
 * `first_eta` is the plan that delays are counted from: what came before was promised to nobody.
 */
export function followEta(writer: Writer, edit: Edit<Shipment>): void {
  const { before, values, changed } = edit;
  values.first_eta ??= before?.eta ?? values.eta;
  if (before && changed.has('eta')) recordChange(writer, before, edit);
  if (values.is_publish && !values.was_published) {
    values.was_published = 1;
    changed.add('was_published');
    if (before) values.first_eta = values.eta;
  }
  if (values.first_eta !== before?.first_eta) changed.add('first_eta');
}

function recordChange(
  { now, timeZone, config }: Writer,
  before: Shipment,
  { values, changed, instructions }: Edit<Shipment>,
): void {
  const reason = typeof instructions?.eta_reason === 'string' ? instructions.eta_reason : null;
  const change: EtaChange = {
    at: toZonedIso(new Date(now), timeZone),
    from: before.eta,
    to: values.eta,
    reason,
    before_publishing: before.was_published ? 0 : 1,
  };
  const [newest, ...earlier] = before.eta_history;
  const last = newest?.before_publishing === change.before_publishing ? newest : undefined;
  // A change that is taken back before its mail would have gone was a slip, and customers need not see it.
  const isTakenBack =
    !reason &&
    last?.from === values.eta &&
    Date.parse(now) - Date.parse(last.at) < config.mailDelaySeconds * 1000;

  if (!instructions?.eta_is_correction && !isTakenBack) values.eta_history = [change, ...before.eta_history];
  else if (!last) values.first_eta = values.eta;
  else if (last.from === values.eta) values.eta_history = earlier;
  else values.eta_history = [{ ...last, to: values.eta, reason: reason ?? last.reason }, ...earlier];
  changed.add('eta_history');
}

/** The plan, and the changes of it that customers may know. */
export function promisedEtas({ was_published, first_eta, eta, eta_history }: Shipment) {
  return {
    first_eta: (was_published && first_eta) || eta,
    eta_history: eta_history.filter(({ before_publishing }) => !before_publishing),
  };
}
