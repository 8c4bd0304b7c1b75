import { shipmentAdditions } from '../../../contract/calls/shipments';
import type { RowOf } from '../../../resources/define/row';
import transaction from '../../../resources/transactions/transaction';
import { assignToCreator } from './assignee';
import { attentionCondition } from './attention';
import { customerCondition } from './customer';
import { updateEtaHistory } from './eta-changes';
import { rearrangeShipment } from './imported-cells';
import { completeReferences } from './imported-references';
import {
  fillOnlyAddresses,
  refuseReusedId,
  refuseWordAsKey,
  releaseInvoices,
  warnOfUnlikelyDates,
} from './imported-shipments';
import { addImportedStatuses } from './imported-statuses';
import { arrivingCondition, portCondition, stateCondition } from './list-filters';
import { composeNotifications } from './notification-mail';
import { watchForNotifications } from './notifications';
import { renewLinkForNewParty, shareUrlOf, warnOfEndedLinks } from './private-link';
import { ensureHolds, ensureProgress } from './progress';
import { historyEntryOf, statusesOf } from './status-history';
import { ensureTally, updateTally, totalShipments } from './tally';
import { ensureTeu, refreshTeu } from './teu';
import type { Rules } from '../../records/core/rules';

const TEU_INPUTS = ['containers', 'equipment', 'master_bl'];

/** Connects the ETA history, private links, notifications, TEU and dashboard counts to a shipment's saves and reads. */
export const shipmentRules = {
  resource: transaction,

  async checkSave(writer, edits) {
    for (const edit of edits) {
      updateEtaHistory(writer, edit);
      renewLinkForNewParty(writer, edit);
      assignToCreator(writer, edit);
    }
  },

  watchSave(writer, edits) {
    const etaChanges = edits.flatMap(({ before, changed, instructions }) =>
      before && changed.has('eta') ? { id: before.id, notify: instructions?.notify } : [],
    );
    return watchForNotifications(writer, etaChanges);
  },

  async afterSave(writer, edits) {
    await updateTally(
      writer,
      edits.flatMap(({ before }) => before ?? []),
      edits.map(({ values }) => values),
    );
    const resized = edits.filter(
      ({ values, changed }) =>
        TEU_INPUTS.some((name) => changed.has(name)) || (values.master_bl && changed.has('etd')),
    );
    await refreshTeu(
      writer,
      resized.map(({ values }) => values.id),
      resized.map(({ before }) => before?.master_bl ?? null),
    );
  },
  async afterDelete(writer, rows) {
    await updateTally(writer, rows, []);
    await refreshTeu(
      writer,
      [],
      rows.map(({ master_bl }) => master_bl),
    );
  },
  async ensureDerived(writer) {
    await ensureTally(writer);
    await ensureProgress(writer);
    await ensureHolds(writer);
    await ensureTeu(writer);
  },
  total: totalShipments,

  addedKeys: shipmentAdditions,
  async expand(reader, shipment) {
    const [statuses, share_url] = await Promise.all([
      statusesOf(reader, shipment.id),
      shareUrlOf(reader, shipment),
    ]);
    const audience = { language: 'en', timeZone: reader.timeZone } as const;
    return {
      status_histories: statuses.map((status) => historyEntryOf(status, audience, Date.now())),
      share_url,
    };
  },

  conditions: {
    attention: attentionCondition,
    arriving: arrivingCondition,
    customer: customerCondition,
    port: portCondition,
    state: stateCondition,
  },
  composeJointMail: composeNotifications,
  importing: {
    rearrange: rearrangeShipment,
    async complete(writer, groups) {
      await fillOnlyAddresses(writer, groups);
      await warnOfEndedLinks(writer, groups);
      releaseInvoices(groups);
      for (const group of groups) {
        completeReferences(group);
        warnOfUnlikelyDates(writer, group);
        refuseReusedId(group);
        refuseWordAsKey(group);
      }
    },
    follow: addImportedStatuses,
  },
} satisfies Rules<RowOf<typeof transaction>>;
