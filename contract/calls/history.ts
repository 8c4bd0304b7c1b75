import { z } from 'zod';
import { HISTORY_ACTIONS } from '../history';
import { LIMITS } from '../limits';
import { instant, pageSchema, textOrNull } from './answers';
import type { Calls } from './call';
import { booleanParameter, integerParameter, pageParameter, textParameter } from './inputs';

const historyQuery = z.object({
  resource: textParameter.optional(),
  record_id: integerParameter().optional(),
  with_children: booleanParameter.describe('With a record: also the entries of the records that it owns'),
  action: z.enum(HISTORY_ACTIONS).optional(),
  start_date: textParameter.meta({ format: 'date' }).optional(),
  end_date: textParameter.meta({ format: 'date' }).optional(),
  search: textParameter.optional(),
  current_page: pageParameter,
  pagesize: integerParameter({ max: LIMITS.pageSize }).default(10).describe('10 unless given'),
  sort_direction: z.enum(['asc', 'desc']).default('desc'),
});

/** The change of a secret has neither value. That of a reference also has the two records' names at the time. */
const change = z
  .object({ from: z.unknown(), to: z.unknown(), from_name: z.unknown(), to_name: z.unknown() })
  .partial();

const historyEntry = z.object({
  id: z.int(),
  at: instant,
  user_name: textOrNull,
  action: z.enum(HISTORY_ACTIONS),
  resource: z.string(),
  record_id: z.int().nullable(),
  title: textOrNull.describe('What the record is called now, or was when it was deleted'),
  changes: z
    .record(z.string(), change)
    .nullable()
    .describe('By field. A deletion has the values that were lost, and a creation has none'),
  restorable: z.boolean(),
  undoable: z.boolean().describe('It is an import that `import/undo` takes by this id'),
});

export type HistoryQuery = z.output<typeof historyQuery>;
export type Change = z.infer<typeof change>;
export type HistoryEntry = z.infer<typeof historyEntry>;

/** No call changes or removes an entry. */
export const historyCalls = {
  'GET audit/datatables': {
    summary: 'One page of the history',
    access: { screen: 'audit' },
    query: historyQuery,
    answer: pageSchema(historyEntry),
  },
  'POST audit/restore/:id': {
    summary: 'Bring back what this entry deleted',
    access: { can: ['create'], resource: '*' },
    answer: z.looseObject({ id: z.int() }).describe('The whole record, for a caller who may view it'),
    message: 'restored',
  },
} as const satisfies Calls;

export const authorCalls = {
  'GET {resource}/changed_by/:id': {
    summary: 'Who has changed each field of a record since a version of it',
    access: { can: ['update'] },
    query: z.object({ since_version: integerParameter() }),
    answer: z
      .record(z.string(), z.array(z.string()))
      .describe('User names by field, in the order of their changes'),
  },
} as const satisfies Calls;
