import { z } from 'zod';
import { isObject } from '../../../contract/envelope';
import { CONDITIONS, type Filter } from '../../../contract/filters';
import { LIMITS } from '../../../contract/limits';
import { inputNames } from '../../../resources/define/fields';
import { isReference } from '../../../resources/define/fields/reference';
import type { Resource } from '../../../resources/define/resource';
import { parseParameters, textParameter, wholeNumberParameter } from '../../http/parameters';
import type { Selection } from '../../records/selection';

const json = z.string().transform((text, context) => {
  try {
    return JSON.parse(text) as unknown;
  } catch {
    context.addIssue('it must be a JSON array of { field, condition, value }');
    return z.NEVER;
  }
});

const filter = z.object({
  field: z.string(),
  condition: z.enum(CONDITIONS),
  value: z.union([z.string(), z.number(), z.boolean()]).nullish(),
}) satisfies z.ZodType<Filter>;

const flag = z.stringbool('it must be true or false').default(false);

const listQuery = z.object({
  current_page: wholeNumberParameter(1_000_000_000).default(1),
  pagesize: z
    .union(
      [z.literal('false'), wholeNumberParameter(LIMITS.pageSize)],
      `it must be from 1 to ${LIMITS.pageSize}, or false`,
    )
    .default(10),
  limit: wholeNumberParameter(LIMITS.plainList).optional(),
  sort_column: textParameter.optional(),
  sort_direction: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['asc', 'desc'], 'it must be asc or desc'))
    .optional(),
  search: textParameter.optional(),
  filters: json.pipe(z.array(filter).max(LIMITS.filters)).default([]),
  select2: flag,
  include_inactive: flag,
  prefer: wholeNumberParameter().optional(),
});

const textParameters = z.record(z.string(), textParameter);

export type ListQuery = z.infer<typeof listQuery> & Selection;

/** Reads a list's query string, with the resource's named filters folded into `filters`. */
export function parseListQuery(resource: Resource, query: unknown): ListQuery {
  const parsed = parseParameters(listQuery, query);
  const named = namedFilters(resource);
  const values = parseParameters(
    textParameters,
    Object.fromEntries(Object.entries(isObject(query) ? query : {}).filter(([name]) => named.has(name))),
  );
  const given = [...named].flatMap(([parameter, { field = parameter, condition = 'equal' }]) =>
    values[parameter] ? [{ parameter, field, condition, value: values[parameter] }] : [],
  );
  return { ...parsed, filters: [...parsed.filters, ...given] };
}

/** The order of a table: newest first, unless the query says otherwise. */
export function sortOf({ sort_column = 'id', sort_direction = 'desc' }: ListQuery) {
  return [{ column: sort_column, descending: sort_direction === 'desc' }];
}

/** The filter panel's parameters, and one for each reference under any of its names. */
function namedFilters(resource: Resource) {
  const references = Object.entries(resource.fields)
    .filter(([, field]) => isReference(field))
    .flatMap(([name, field]) =>
      inputNames(name, field).map((parameter) => [parameter, { field: name }] as const),
    );
  return new Map<string, NonNullable<Resource['panel']>[string]>([
    ...references,
    ...Object.entries(resource.panel ?? {}),
  ]);
}
