import { z } from 'zod';
import { SHEET_TYPES } from '../import';
import { customerLanguage, pageSchema, textOrNull } from './answers';
import type { Calls } from './call';
import { booleanParameter, languageParameter, pageParameter, textParameter } from './inputs';
import { withFields } from './resource-fields';
import { sheetFormat } from './spreadsheets';
import { TRACKED_FIELDS, tracking } from './tracking';

/** The private page of a shipper or a consignee, and the calls by which staff give out its link. */

const customerShipment = withFields(
  tracking.extend({
    po_numbers: z.array(z.string()),
    share_url: z.string().describe("Its tracking page. This link ends with the customer's"),
  }),
  TRACKED_FIELDS,
).meta({ id: 'CustomerShipment' });

const customerPage = pageSchema(customerShipment).extend({
  name: z.string(),
  language: customerLanguage,
  total_open: z.int().describe('How many of them are open. They come first'),
  pagesize: z.int(),
});

const selection = z.object({
  key: textParameter,
  search: textParameter.optional().describe('Looks in the public numbers and names, and in PO numbers'),
  closed: booleanParameter.describe('Only closed shipments, the latest first'),
  lang: languageParameter,
});

export type CustomerShipment = z.infer<typeof customerShipment>;
export type CustomerPage = z.infer<typeof customerPage>;

export const customerPageCalls = {
  'GET public/customer': {
    summary: "A customer's open and recently closed shipments. A search looks in older ones too",
    access: 'public',
    query: selection.extend({ current_page: pageParameter }),
    answer: customerPage,
  },
} as const satisfies Calls;

export const customerExportCalls = {
  'GET public/customer/export': {
    summary: "All of a customer's published shipments as a file",
    access: 'public',
    query: selection.extend({ format: sheetFormat }),
    sends: Object.values(SHEET_TYPES),
  },
} as const satisfies Calls;

const link = z.object({
  url: z.string(),
  whatsapp_text: z.string().describe("A message with the link, in the customer's language"),
  international: textOrNull.describe("The customer's phone number with its country"),
});

/** A shipper and a consignee have these. Both need the permission to view transactions as well. */
export const customerLinkCalls = {
  'POST {resource}/customer_link/:id': {
    summary: "The link to the customer's page, which the first call makes",
    access: { can: ['view', 'update'] },
    isRepeatable: true,
    answer: link,
  },
  'POST {resource}/revoke_customer_link/:id': {
    summary: "End the link to the customer's page, and get the new one",
    access: { can: ['update'] },
    answer: link,
    message: 'saved',
  },
} as const satisfies Calls;
