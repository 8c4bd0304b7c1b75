import { z } from 'zod';
import { ATTENTION_KEYS } from '../attention';
import { YEARS } from '../calendar-day';
import { expected, textOrNull } from './answers';
import type { Calls } from './call';
import { integerParameter } from './inputs';

const card = z.object({
  title: z.string(),
  total: z.int(),
  key: expected(z.enum(['totalShipments', 'inProgress', 'closed', 'unpublished'])),
});

const monthTotal = z.object({ month: z.string(), total: z.int() });

const statusTotal = z.object({
  status: z.string(),
  color: textOrNull,
  total: z.int(),
  status_id: expected(z.int().nullable().describe('Null for the shipments that have no status yet')),
});

const attentionTotal = z.object({
  key: z.enum(ATTENTION_KEYS),
  total: z.int(),
  days: z.int().optional().describe('The setting that it goes by'),
});

export type DashboardCard = z.infer<typeof card>;
export type CardKey = NonNullable<DashboardCard['key']>;
export type MonthTotal = z.infer<typeof monthTotal>;
export type StatusTotal = z.infer<typeof statusTotal>;
export type AttentionTotal = z.infer<typeof attentionTotal>;

const access = { screen: 'dashboard' };
const query = z.object({ year: integerParameter({ min: YEARS.first, max: YEARS.last }).optional() });

export const dashboardCalls = {
  'GET dashboard': { summary: "The year's four totals", access, query, answer: z.array(card) },
  'GET dashboard/chart': { summary: "The year's twelve months", access, query, answer: z.array(monthTotal) },
  'GET dashboard/list_by_status': {
    summary: "The year's shipments by current status",
    access,
    query,
    answer: z.array(statusTotal),
  },
  'GET dashboard/attention': {
    summary: 'How many shipments need attention',
    access,
    answer: z.array(attentionTotal),
  },
} as const satisfies Calls;
