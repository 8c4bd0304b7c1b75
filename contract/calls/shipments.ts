import { z } from 'zod';
import { ATTENTION_KEYS, type Warning } from '../attention';
import { INTEGER, STRING } from '../json-schema';
import { customerLanguage, day, expected, textOrNull } from './answers';
import type { Calls } from './call';
import {
  booleanParameter,
  checkedLater,
  idList,
  idsParameter,
  integerParameter,
  languageParameter,
} from './inputs';
import { rowSchema, withFields } from './resource-fields';
import { statusHistoryEntry, TRACKED_FIELDS, tracking } from './tracking';

/** The staff's calls on shipments, beyond those that every resource has. */

const CAN_UPDATE = { can: ['update'], resource: 'transaction' } as const;
const CAN_VIEW_STATUSES = { can: ['view'], resource: 'transaction_status' } as const;

const warnings = z.array(
  z.object({
    reason: z.enum(ATTENTION_KEYS),
    day,
    about: z.array(z.string()).describe('The containers or documents that are due'),
  }) satisfies z.ZodType<Warning>,
);

/** The keys that one shipment has beyond its schema's fields. */
export const shipmentAdditions = z.object({
  status_histories: z.array(statusHistoryEntry),
  share_url: textOrNull,
  attention: warnings.describe('Only in a list with the attention filter'),
});

const whatsAppMessage = z.object({
  role: z.enum(['shipper', 'consignee']),
  name: z.string(),
  phone: textOrNull,
  international: textOrNull.describe('The phone number with its country'),
  ids: z.array(z.int()).describe('The shipments that it is about'),
  text: z.string().describe("In this party's language"),
});

export type WhatsAppMessage = z.infer<typeof whatsAppMessage>;

const shipmentDetail = withFields(
  tracking.extend({
    share_url: expected(textOrNull),
    attention: expected(warnings.describe('The most urgent first')),
    consignee_language: expected(
      customerLanguage.nullable().describe('Null if the consignee has none of its own'),
    ),
    whatsapp_text: expected(z.string().describe("In the customer's language")),
    contacts: expected(
      z.array(whatsAppMessage.omit({ ids: true })).describe('The parties that have a phone number'),
    ),
  }),
  TRACKED_FIELDS,
).meta({ id: 'ShipmentDetail' });

export type ShipmentDetail = z.infer<typeof shipmentDetail>;

const house = z.object({
  id: z.int(),
  bl: textOrNull,
  consignee_name: z.string(),
  eta: day,
  closed_on: day.nullable(),
  current_status_name: textOrNull,
  current_status_color: textOrNull,
});

export type House = z.infer<typeof house>;

const nextStatuses = z.object({
  statuses: z
    .array(
      withFields(z.looseObject({ id: z.int(), name: z.string() }), {
        kind: 'option',
        resource: 'shippment_status',
      }),
    )
    .describe('The most likely comes first. A closed shipment has none'),
  address: z
    .object({ id: z.int(), name: z.string(), consignee_id: z.int() })
    .nullable()
    .describe('Where a delivery would go, unless that is in doubt'),
});

export type NextStatuses = z.infer<typeof nextStatuses>;

const publish = expected(checkedLater<0 | 1>({ ...INTEGER, enum: [0, 1] }));
const givenDay = checkedLater<string>({ ...STRING, format: 'date' });
const eta = expected(givenDay);

export const shipmentCalls = {
  'GET transaction/detail': {
    summary: 'A shipment as visitors would see it, published or not',
    access: CAN_VIEW_STATUSES,
    query: z.object({ id: integerParameter(), lang: languageParameter }),
    answer: shipmentDetail,
  },
  'GET transaction/whatsapp': {
    summary: 'The WhatsApp messages that tell the parties of some published shipments where those stand',
    access: CAN_VIEW_STATUSES,
    query: z.object({
      ids: idsParameter,
      en_route: booleanParameter.describe('Only those that have neither arrived nor closed'),
    }),
    answer: z.array(whatsAppMessage),
  },
  'GET transaction/houses/:id': {
    summary: "The shipments under this one's master B/L, itself included",
    access: CAN_VIEW_STATUSES,
    answer: z.array(house),
  },
  'GET transaction/next_statuses/:id': {
    summary: 'The statuses that are likely to come next, and the address for a delivery',
    access: CAN_UPDATE,
    answer: nextStatuses,
  },
  'POST transaction/publish/:id': {
    summary: 'Publish a shipment, or take it back',
    access: CAN_UPDATE,
    body: z.object({ publish, version: checkedLater<number>(INTEGER).optional() }),
    answer: rowSchema('transaction'),
    message: 'published',
  },
  'POST transaction/revoke_link/:id': {
    summary: 'End the private link, and get the new one',
    access: CAN_UPDATE,
    answer: z.object({ share_url: textOrNull }),
    message: 'saved',
  },
  'POST transaction/mark_eta_correction/:id': {
    summary: 'Say that the latest change of the ETA only corrected a mistake',
    access: CAN_UPDATE,
    body: z.object({ from: eta, to: eta }),
    answer: z.null(),
    message: 'saved',
  },
} as const satisfies Calls;

export const BULK_ETA_FIELDS = [
  'eta',
  'eta_reason',
  'eta_is_correction',
  'etd',
  'vessel',
  'voyage',
  'notify',
];

const selected = z.looseObject({ ids: idList({ min: 1 }) });
const perhapsOnlyOpen = selected.extend({
  only_open: z
    .literal([0, 1])
    .meta({ type: 'integer' })
    .optional()
    .describe('With 1, shipments that are closed are left out'),
});
const bulk = { access: CAN_UPDATE, answer: z.object({ ids: z.array(z.int()) }), message: 'saved' } as const;

/** Each changes all of the shipments, or none. */
export const bulkCalls = {
  'POST transaction/bulk_status': {
    ...bulk,
    summary: 'Add a status to many shipments',
    body: withFields(perhapsOnlyOpen, {
      kind: 'newRecord',
      resource: 'transaction_status',
      except: ['transaction_id', 'consignee_address_id'],
    }),
  },
  'POST transaction/bulk_eta': {
    ...bulk,
    summary: 'Move the ETA of many shipments',
    body: withFields(perhapsOnlyOpen, {
      kind: 'changes',
      resource: 'transaction',
      only: BULK_ETA_FIELDS,
      required: ['eta'],
    }),
  },
  'POST transaction/bulk_publish': {
    ...bulk,
    summary: 'Publish many shipments, or take them back',
    body: selected.extend({ publish }),
  },
  'POST transaction/bulk_assign': {
    ...bulk,
    summary: 'Put one person in charge of many shipments',
    body: selected.extend({ assignee_id: expected(checkedLater<number>(INTEGER)) }),
  },
  'POST transaction/bulk_return': {
    ...bulk,
    summary: 'Give return days to the containers of many shipments',
    body: selected.extend({
      number: checkedLater<string>({
        ...STRING,
        description: 'Only this container. Otherwise, all that are still out',
      }).optional(),
      return_by: givenDay.optional(),
      returned_on: givenDay.optional(),
    }),
  },
} as const satisfies Calls;

/** The zip itself goes to a caller that accepts one. Any other gets it as base64. */
const zip = {
  access: CAN_VIEW_STATUSES,
  answer: z.object({ filename: z.string(), file: textOrNull.describe('Base64') }),
  sends: ['application/zip'],
} as const;

export const evidenceCalls = {
  'GET transaction/download_all_evidence/:id': {
    ...zip,
    summary: "A shipment's evidence and documents as a zip",
  },
  'GET transaction_status/download_evidences/:id': { ...zip, summary: "A status's evidence as a zip" },
} as const satisfies Calls;
