import { z } from 'zod';
import { LIMITS } from '../limits';
import { isStorable } from '../storable';
import { zeroOrOne } from './answers';
import type { Calls } from './call';
import { selectionQuery } from './crud';
import { withFields } from './resource-fields';

/** The views of a list that has tabs or a filter panel. */

const text = (max: number) => z.string().trim().max(max).refine(isStorable, 'unreadableText');

const newView = z.object({
  name: text(LIMITS.viewNameLength).min(1),
  query: text(LIMITS.longTextLength).describe("The query string of the list's address in the admin"),
  columns: z
    .record(text(LIMITS.textLength), z.boolean())
    .refine((columns) => JSON.stringify(columns).length <= LIMITS.longTextLength)
    .default({})
    .describe('The columns that it shows or hides, by their field'),
  is_shared: zeroOrOne.default(0).describe('With 1, everyone who may view the list has it'),
});

const savedView = z
  .object({
    id: z.int(),
    name: z.string(),
    query: z.string(),
    columns: z.record(z.string(), z.boolean()),
    is_shared: zeroOrOne,
    user_id: z.int(),
    user_name: z.string(),
  })
  .meta({ id: 'SavedView' });

export type NewView = z.output<typeof newView>;
export type SavedView = z.infer<typeof savedView>;

const access = { can: ['view'] } as const;

export const viewCalls = {
  'GET {resource}/count': {
    summary: 'How many records a list has',
    access,
    query: withFields(selectionQuery, { kind: 'filters' }),
    answer: z.int(),
  },
  'GET {resource}/views': {
    summary: "The caller's own views, and those that others share",
    access,
    answer: z.array(savedView),
  },
  'POST {resource}/views': {
    summary: "Save a view, in place of the caller's own view of that name",
    access,
    body: newView,
    answer: savedView,
    message: 'saved',
  },
  'DELETE {resource}/views/:id': {
    summary: 'Remove a view of your own. An administrator may also remove a shared one',
    access,
    answer: z.null(),
    message: 'deleted',
  },
} as const satisfies Calls;
