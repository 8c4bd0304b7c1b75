import { z } from 'zod';
import { CONDITIONS, type Filter } from '../filters';
import { INTEGER } from '../json-schema';
import { LIMITS } from '../limits';
import { pageSchema, textOrNull } from './answers';
import type { Calls } from './call';
import {
  booleanParameter,
  checkedLater,
  errorWith,
  idList,
  idsParameter,
  integerParameter,
  pageParameter,
  textParameter,
} from './inputs';
import { rowSchema, withFields } from './resource-fields';

/** The calls that read and write the records of every resource. */

const filter = z.object({
  field: z.string(),
  condition: z.enum(CONDITIONS),
  value: z.union([z.string(), z.number(), z.boolean()]).nullish(),
}) satisfies z.ZodType<Filter>;

const filtersParameter = z
  .string()
  .transform((text, context): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue('mustBeFilters');
      return z.NEVER;
    }
  })
  .pipe(z.array(filter).max(LIMITS.filters))
  .describe(`A JSON array of { field, condition, value }. Conditions: ${CONDITIONS.join(', ')}`);

const limitParameter = integerParameter({ max: LIMITS.plainList }).optional();

export const listQuery = withFields(
  z.object({
    current_page: pageParameter,
    pagesize: z
      .union(
        [z.literal('false'), integerParameter({ max: LIMITS.pageSize })],
        errorWith('mustBePageSize', { max: LIMITS.pageSize }),
      )
      .default(10)
      .describe('10 unless given. With false, every row'),
    limit: limitParameter.describe('Of a plain list, or of options'),
    sort_column: textParameter.optional(),
    sort_direction: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['asc', 'desc'], errorWith('mustBeEither', { first: 'asc', last: 'desc' })))
      .meta({ enum: ['asc', 'desc'] })
      .optional(),
    search: textParameter.optional(),
    filters: filtersParameter.default([]),
    ids: idsParameter.optional(),
    select2: booleanParameter.describe("Gives a select's options instead"),
    include_inactive: booleanParameter.describe('Of options'),
    prefer: integerParameter().optional().describe('Of options: the parent whose records come first'),
  }),
  { kind: 'filters' },
);

/** The parameters that say which records are meant, for a call that is about all of them. */
export const selectionQuery = listQuery.pick({ search: true, filters: true, ids: true });

export type ListParameters = z.output<typeof listQuery>;

const row = rowSchema();
const options = z.array(withFields(z.looseObject({ id: z.int(), name: z.string() }), { kind: 'option' }));
const asList = { query: listQuery, answer: z.union([z.array(row), options]) };
const asPage = { query: listQuery, answer: z.union([pageSchema(row), options]) };
const publicRow = withFields(z.looseObject({}), { kind: 'publicList' });

/** `{list}` and `{datatables}` are the paths that a schema's `parent` gives. Without one, there is no such call. */
export const listCalls = {
  'GET {resource}': {
    summary: "Every record, or with select2, a select's options",
    access: { can: ['view', 'choose'] },
    ...asList,
  },
  'GET {resource}/datatables': {
    summary: 'One page of records, and their total',
    access: { can: ['view', 'choose'] },
    ...asPage,
  },
  'GET {resource}/{list}/:id': {
    summary: "One parent's records",
    access: { can: ['viewUnderParent', 'choose'] },
    ...asList,
  },
  'GET {resource}/{datatables}/:id': {
    summary: "One page of one parent's records",
    access: { can: ['viewUnderParent', 'choose'] },
    ...asPage,
  },
  'GET {resource}/totals': {
    summary: 'The exact total of each amount, over all selected records',
    access: { can: ['viewUnderParent'] },
    query: withFields(
      selectionQuery.extend({ fields: textParameter.optional().describe('Only these, as in price,weight') }),
      { kind: 'filters' },
    ),
    answer: z.record(z.string(), textOrNull),
  },
  'GET public/{resource}': {
    summary: 'The records that visitors see. With limit, a page',
    access: 'public',
    query: z.object({ limit: limitParameter }),
    answer: z.union([z.array(publicRow), pageSchema(publicRow)]),
  },
} as const satisfies Calls;

/** An edit starts by loading the record, so whoever may update it may also read it. */
const show = { summary: 'One record', access: { can: ['view', 'update'] }, answer: row } as const;

export const recordCalls = {
  'GET {resource}/show/:id': show,
  'POST {resource}/show/:id': { ...show, isRepeatable: true },
  'POST {resource}/store': {
    summary: 'Make a record',
    access: { can: ['create'] },
    body: withFields(z.looseObject({}), { kind: 'newRecord' }),
    takesImages: true,
    answer: row,
    status: 201,
    message: 'created',
  },
  'POST {resource}/update/:id': {
    summary: 'Change the fields that are sent. An outdated version gets 409',
    access: { can: ['update'] },
    takesImages: true,
    body: withFields(z.looseObject({ version: checkedLater<number>(INTEGER).optional() }), {
      kind: 'changes',
    }),
    answer: row,
    message: 'saved',
  },
  'DELETE {resource}/delete/:id': {
    summary: 'Delete a record. One that is in use gets 409',
    access: { can: ['delete'] },
    answer: z.null(),
    message: 'deleted',
  },
  'POST {resource}/reorder': {
    summary: 'Put records in this order',
    access: { can: ['update'] },
    body: z.object({ ids: idList() }),
    answer: z.null(),
    message: 'saved',
  },
} as const satisfies Calls;

export const publicFormCalls = {
  'POST public/{resource}/store': {
    summary: 'Make a record as a visitor',
    access: 'public',
    body: withFields(z.looseObject({}), { kind: 'publicForm' }),
    answer: z.null(),
    status: 201,
    message: 'received',
  },
} as const satisfies Calls;

const searchHit = z.object({
  resource: z.string(),
  id: z.int(),
  display_id: z.string(),
  title: textOrNull,
  detail: z.string().describe('Its other searched fields'),
  parent_id: z.int().nullable(),
});

export type SearchHit = z.infer<typeof searchHit>;

export const searchCalls = {
  'GET search': {
    summary: 'A few hits from each resource',
    access: 'signed in',
    query: z.object({ q: textParameter.default('') }),
    answer: z.array(searchHit),
  },
} as const satisfies Calls;
