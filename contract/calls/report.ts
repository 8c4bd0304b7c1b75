import { z } from 'zod';
import { isDay } from '../calendar-day';
import { SHEET_TYPES } from '../import';
import { REPORT_GROUP_KEYS } from '../report';
import type { Calls } from './call';
import { errorWith } from './inputs';
import { sheetFormat } from './spreadsheets';

/** The owner's report. */

const day = z.string('mustBeGivenOnce').refine(isDay, 'mustBeDay').meta({ format: 'date' }).optional();

const query = z.object({
  start_date: day.describe('The first ETD that counts'),
  end_date: day.describe('The last ETD that counts'),
  by: z
    .enum(REPORT_GROUP_KEYS, errorWith('mustBeOneOf', { known: REPORT_GROUP_KEYS.join(', ') }))
    .default('month'),
});

const reportRow = z.object({
  name: z.string().describe('A month is written as 2026-01'),
  shipments: z.int(),
  teu: z.number(),
  weight_kg: z.string().meta({ format: 'decimal' }),
  volume_cbm: z.string().meta({ format: 'decimal' }),
  arrived: z.int(),
  on_time: z.int().describe('How many of those arrived no later than planned'),
  list_query: z
    .record(z.string(), z.unknown())
    .describe("The parameters with which transaction/datatables lists this row's shipments"),
});

export type ReportQuery = z.output<typeof query>;
export type ReportRow = z.infer<typeof reportRow>;

const access = { screen: 'shipment_report' };

export const reportCalls = {
  'GET report/shipments': {
    summary: 'The shipments of a period in groups, without the cancelled ones',
    access,
    query,
    answer: z.array(reportRow),
  },
  'GET report/shipments/export': {
    summary: 'The same as a file',
    access,
    query: query.extend({ format: sheetFormat }),
    sends: Object.values(SHEET_TYPES),
  },
} as const satisfies Calls;
