import type { RowOf } from '../../resources/define/row';
import transaction from '../../resources/transactions/transaction';
import { attentionCondition } from '../shipments/attention';
import { followEta } from '../shipments/eta-changes';
import { addImportedStatuses } from '../shipments/imported-statuses';
import { composeNews, watchForNews } from '../shipments/news';
import { followParties, shareUrlOf, warnOfEndedLinks } from '../shipments/private-link';
import { ensureProgress } from '../shipments/progress';
import { historyEntryOf, statusesOf } from '../shipments/status-history';
import { ensureTally, retally, totalShipments } from '../shipments/tally';
import type { Rules } from './rules';

export default {
  resource: transaction,

  async checkSave(writer, edits) {
    for (const edit of edits) {
      followEta(writer, edit);
      followParties(writer, edit);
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
  async ensureDerived(writer) {
    await ensureTally(writer);
    await ensureProgress(writer);
  },
  total: totalShipments,

  expand: async (reader, shipment) => ({
    status_histories: (await statusesOf(reader, shipment.id)).map((status) =>
      historyEntryOf(status, { language: 'en', timeZone: reader.timeZone }, Date.now()),
    ),
    share_url: await shareUrlOf(reader, shipment),
  }),

  conditions: { attention: attentionCondition },
  composeMail: composeNews,
  importing: { complete: warnOfEndedLinks, follow: addImportedStatuses },
} satisfies Rules<RowOf<typeof transaction>>;
