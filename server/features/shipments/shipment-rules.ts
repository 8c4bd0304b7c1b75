import { shipmentAdditions } from '../../../contract/calls/shipments';
import type { RowOf } from '../../../resources/define/row';
import transaction from '../../../resources/transactions/transaction';
import { attentionCondition } from './attention';
import { updateEtaHistory } from './eta-changes';
import { addImportedStatuses } from './imported-statuses';
import { composeNotification, watchForNotifications } from './notifications';
import { renewLinkForNewParty, shareUrlOf, warnOfEndedLinks } from './private-link';
import { ensureProgress } from './progress';
import { historyEntryOf, statusesOf } from './status-history';
import { ensureTally, updateTally, totalShipments } from './tally';
import type { Rules } from '../../records/core/rules';

/** Connects the ETA history, private links, notifications and dashboard counts to a shipment's saves and reads. */
export const shipmentRules = {
  resource: transaction,

  async checkSave(writer, edits) {
    for (const edit of edits) {
      updateEtaHistory(writer, edit);
      renewLinkForNewParty(writer, edit);
    }
  },

  watchSave(writer, edits) {
    const etaChanges = edits.flatMap(({ before, changed, instructions }) =>
      before && changed.has('eta') ? { id: before.id, notify: instructions?.notify } : [],
    );
    return watchForNotifications(writer, etaChanges);
  },

  afterSave: (writer, edits) =>
    updateTally(
      writer,
      edits.flatMap(({ before }) => before ?? []),
      edits.map(({ values }) => values),
    ),
  afterDelete: (writer, rows) => updateTally(writer, rows, []),
  async ensureDerived(writer) {
    await ensureTally(writer);
    await ensureProgress(writer);
  },
  total: totalShipments,

  addedKeys: shipmentAdditions,
  expand: async (reader, shipment) => ({
    status_histories: (await statusesOf(reader, shipment.id)).map((status) =>
      historyEntryOf(status, { language: 'en', timeZone: reader.timeZone }, Date.now()),
    ),
    share_url: await shareUrlOf(reader, shipment),
  }),

  conditions: { attention: attentionCondition },
  composeMail: composeNotification,
  importing: { complete: warnOfEndedLinks, follow: addImportedStatuses },
} satisfies Rules<RowOf<typeof transaction>>;
