import { toZonedIso } from '../../contract/instant';
import type { RowOf } from '../../resources/define/row';
import transaction from '../../resources/transactions/transaction';
import { attentionCondition } from '../shipments/attention';
import { addImportedStatuses } from '../shipments/imported-statuses';
import { composeNews, watchForNews } from '../shipments/news';
import { shareUrlOf } from '../shipments/private-link';
import { statusHistory } from '../shipments/status-history';
import { ensureTally, retally, totalShipments } from '../shipments/tally';
import type { Rules } from './rules';

export default {
  resource: transaction,

  // A shipment keeps its first ETA, and each change of it with its reason.
  async checkSave({ now, timeZone, config }, edits) {
    for (const { before, values, changed, instructions } of edits.filter((edit) => edit.changed.has('eta'))) {
      values.first_eta ??= before?.eta ?? values.eta;
      changed.add('first_eta');
      if (!before) continue;
      const reason = typeof instructions?.eta_reason === 'string' ? instructions.eta_reason : null;
      const at = toZonedIso(new Date(now), timeZone);
      const [last, ...earlier] = before.eta_history;
      // A change that is taken back before its mail would have gone was a slip, and customers need not see it.
      const isTakenBack =
        !reason &&
        last?.from === values.eta &&
        Date.parse(now) - Date.parse(last.at) < config.mailDelaySeconds * 1000;
      values.eta_history = isTakenBack
        ? earlier
        : [{ at, from: before.eta, to: values.eta, reason }, ...before.eta_history];
      changed.add('eta_history');
    }
  },

  watchSave: (writer, edits) =>
    watchForNews(
      writer,
      edits.flatMap(({ before, changed, instructions }) =>
        before && changed.has('eta') ? { id: before.id, notify: instructions?.notify } : [],
      ),
    ),

  afterSave: (writer, edits) =>
    retally(
      writer,
      edits.flatMap(({ before }) => before ?? []),
      edits.map(({ values }) => values),
    ),
  afterDelete: (writer, rows) => retally(writer, rows, []),
  ensureDerived: ensureTally,
  total: totalShipments,

  expand: async (reader, shipment) => ({
    status_histories: await statusHistory(reader, shipment.id),
    share_url: await shareUrlOf(reader, shipment),
  }),

  conditions: { attention: attentionCondition },
  composeMail: composeNews,
  importing: { follow: addImportedStatuses },
} satisfies Rules<RowOf<typeof transaction>>;
