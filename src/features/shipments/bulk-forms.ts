import type { CallName } from '../../../contract/calls';
import { ADMIN_TEXTS } from '../../../i18n/admin';
import type { Resource } from '../../../resources/define';
import type { Field, Fields } from '../../../resources/define/fields';
import { INSTRUCTIONS } from '../../../resources/transactions/parts/additions';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';

const optional = (field: Field, help = ADMIN_TEXTS.onlyIfChanged): Field => ({
  ...field,
  required: false,
  section: undefined,
  help,
});
const always = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, { ...field, when: undefined }]));
const ofShipment = (fields: Fields, instructions?: Fields): Resource => ({
  ...transaction,
  fields,
  instructions,
});

const { eta, etd, vessel, voyage, assignee_id, containers } = transaction.fields;
const { number, return_by, returned_on } = containers.fields;
const { eta_reason, eta_is_correction, notify } = INSTRUCTIONS;
// Each shipment is delivered to its own address, and has its own evidence.
const { date, shippment_status_id, shippment_detail_id, port_id, remark } = transactionStatus.fields;

/** The forms that make one change to many shipments, by the key of their title. */
export const BULK_FORMS = {
  addStatus: {
    call: 'POST transaction/bulk_status',
    resource: {
      ...transactionStatus,
      fields: { date, shippment_status_id, shippment_detail_id, port_id, remark },
    },
  },
  moveEta: {
    call: 'POST transaction/bulk_eta',
    resource: ofShipment(
      { eta, etd: optional(etd), vessel: optional(vessel), voyage: optional(voyage) },
      always({ eta_reason, eta_is_correction, notify }),
    ),
  },
  handOver: {
    call: 'POST transaction/bulk_assign',
    resource: ofShipment({
      assignee_id: { ...assignee_id, required: true, section: undefined, help: undefined },
    }),
  },
  containerReturn: {
    call: 'POST transaction/bulk_return',
    resource: ofShipment({
      return_by: optional(return_by),
      returned_on: optional(returned_on),
      number: { ...optional(number, ADMIN_TEXTS.everyBoxOut), isPublic: false },
    }),
  },
} satisfies Record<
  string,
  { call: Extract<CallName, `POST transaction/bulk_${string}`>; resource: Resource }
>;

export type BulkForm = keyof typeof BULK_FORMS;
