import { z } from 'zod';
import { customerLanguage, day, expected, instant, textOrNull, zeroOrOne } from './answers';
import type { Calls } from './call';
import { languageParameter, textParameter } from './inputs';
import { withFields } from './resource-fields';

/** What visitors are told of a shipment, and the calls by which they ask. */

/** A public field beyond the basic ones, in words. */
const publicDetail = z.object({ name: z.string(), label: z.string(), text: z.string() });

export const statusHistoryEntry = withFields(
  z.object({
    id: z.int(),
    status: z.string(),
    color: textOrNull,
    remark: textOrNull,
    date: instant,
    port_name: textOrNull,
    shippment_detail_name: textOrNull,
    consignee_address: textOrNull,
    total_evidence: z.int(),
    time_zone: expected(textOrNull.describe("Its port's zone, in which it is shown")),
    is_expected: expected(zeroOrOne.describe('It is dated in the future, and does not count yet')),
    details: expected(z.array(publicDetail)),
    files: z
      .array(z.object({ file: z.string(), name: z.string() }))
      .optional()
      .describe('The evidence that staff have shared. Only a private link brings it'),
  }),
  {
    kind: 'tracked',
    resource: 'transaction_status',
    except: ['shippment_status_name', 'consignee_address_name'],
  },
).meta({ id: 'StatusHistoryEntry' });

const progress = z.number().nullable();

/** Where a shipment stands. The page, the mail, the WhatsApp text and the print show this, and work out nothing. */
const summary = z.object({
  kind: z.enum(['estimated', 'overdue', 'arrived', 'delivered', 'ended']),
  day: day.nullable().describe('The ETA, or the day of the arrival or the delivery. Null when it has ended'),
  days_late: z
    .int()
    .nullable()
    .describe('The arrival day, or the ETA until there is one, against the plan. Negative when early'),
  reason: textOrNull.describe('Why it is late, if the latest change of the ETA said so'),
  progress: progress.describe('How far along its route it is, from 0 to 1. Null when it ended on the way'),
});

export const tracking = z.object({
  invoices: z.array(z.object({ invoice: z.string() })),
  bl: textOrNull,
  shipper_name: textOrNull,
  consignee_name: textOrNull,
  consignee_address: textOrNull,
  shippment_method_name: textOrNull,
  etd: day.nullable(),
  eta: day.nullable(),
  cargo_type_name: textOrNull,
  remark: textOrNull,
  status_histories: z.array(statusHistoryEntry).describe('Newest first'),

  steps_to_come: expected(
    z
      .array(z.object({ step: z.enum(['departure', 'arrival', 'delivery']), status: z.string() }))
      .describe('The next comes first'),
  ),
  language: expected(customerLanguage.describe('Of its labels, and of the names of its statuses')),
  summary: expected(summary),
  progress: expected(progress.describe("The summary's")),
  ref: expected(z.string().describe('Tells it from other shipments with the same number. It never changes')),
  time_zone: expected(z.string()),
  details: expected(z.array(publicDetail)),
  origin_port_name: textOrNull.optional(),
  destination_port_name: textOrNull.optional(),
  eta_history: z
    .array(z.object({ at: instant, from: day, to: day, reason: textOrNull.optional() }))
    .optional()
    .describe('The changes since it was first published, newest first'),
  documents: z
    .array(z.object({ kind: z.string(), file: z.string(), name: z.string() }))
    .optional()
    .describe('The documents that staff have shared. Only a private link brings them'),
  withheld: z
    .enum(['names', 'container'])
    .optional()
    .describe('What this look-up leaves out: names, addresses and remarks; for a container, its numbers too'),
});

/** The answer also has a key for every other field that the shipment's schema marks public. */
export const TRACKED_FIELDS = {
  kind: 'tracked',
  resource: 'transaction',
  except: ['consignee_address_name'],
} as const;

const match = z.object({
  bl: textOrNull,
  etd: day.nullable(),
  eta: day.nullable(),
  status: textOrNull,
  ref: z.string(),
  number: z.string().describe('The number that was asked for, as this shipment has it'),
});

const trackingResult = withFields(
  tracking.extend({
    has_map: expected(zeroOrOne.describe('public/tracking/map has a picture for it')),
    matches: z
      .array(match)
      .optional()
      .describe('The published shipments with this number: exact matches first, and then newest first'),
  }),
  TRACKED_FIELDS,
).meta({ id: 'Tracking' });

export type PublicDetail = z.infer<typeof publicDetail>;
export type StatusHistoryEntry = z.infer<typeof statusHistoryEntry>;
export type Summary = z.infer<typeof summary>;
export type Tracking = z.infer<typeof tracking>;
export type TrackingResult = z.infer<typeof trackingResult>;

const trackingQuery = z.object({
  id: textParameter.optional(),
  key: textParameter.optional(),
  ref: textParameter.optional(),
  lang: languageParameter,
  match: z
    .string()
    .refine((text) => /^\d{1,6}$/.test(text), 'mustBePosition')
    .transform(Number)
    .meta({ type: 'integer' })
    .default(0)
    .describe('Picks one of the matches, counted from 0'),
});

export type TrackingQuery = z.infer<typeof trackingQuery>;

export const trackingCalls = {
  'GET public/tracking': {
    summary: 'A published shipment, by its number or the key of its private link',
    access: 'public',
    query: trackingQuery,
    answer: trackingResult,
    message: 'shipmentFound',
  },
  'GET public/tracking/map': {
    summary: "A published shipment's route on a map",
    access: 'public',
    query: trackingQuery,
    sends: ['image/svg+xml'],
  },
} as const satisfies Calls;

export const sharedFileCalls = {
  'GET public/tracking/file': {
    summary: 'A shared file of a private link',
    access: 'public',
    query: z.object({ key: textParameter, file: textParameter }),
    sends: ['application/octet-stream'],
  },
} as const satisfies Calls;
