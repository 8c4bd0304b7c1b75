import { z } from 'zod';
import { DECIMAL_MARKS } from '../amount';
import { YEARS } from '../calendar-day';
import { DATE_ORDERS, PROGRESS_TYPE, SHEET_FORMATS, SHEET_TYPES } from '../import';
import { LIMITS } from '../limits';
import { textOrNull } from './answers';
import type { Calls } from './call';
import { listQuery, selectionQuery } from './crud';
import { errorWith } from './inputs';
import { withFields } from './resource-fields';

/** The export and import of every resource. */

const flag = z.union([z.boolean(), z.literal([0, 1]).transform(Boolean)], 'mustBeBoolean');

/** A misspelt option is refused, since it may have been meant to prevent something. */
export const importOptions = z
  .strictObject({
    /** Otherwise it is a preview, and nothing is stored. */
    commit: flag,
    /** A column's heading for a field, or null for none. Fields that it leaves out are found by their headings. */
    mapping: z.record(z.string(), textOrNull),
    /** What a field is wherever the file says nothing. A reference is a name, or an id as a number. */
    defaults: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).nullable()),
    date_order: z
      .enum(DATE_ORDERS)
      .nullable()
      .transform((order) => order ?? undefined),
    decimal_mark: z
      .enum(DECIMAL_MARKS)
      .nullable()
      .transform((mark) => mark ?? undefined),
    /** The year of the dates that have none. */
    year: z
      .int()
      .min(YEARS.first)
      .max(YEARS.last)
      .nullable()
      .transform((year) => year ?? undefined),
    /** Also import the rows that are hidden or filtered out. */
    include_hidden: flag,
    /** By field, the name that each name in the file stands for. It answers "did you mean". */
    names: z.record(z.string(), z.record(z.string(), z.string())),
    create_missing: flag,
    skip_invalid: flag,
    sheet: z.string(),
    header_row: z.int().positive(),
    /** Of a code list, only these countries. */
    countries: z.array(
      z
        .string()
        .trim()
        .toUpperCase()
        .regex(/^[A-Z]{2}$/, 'mustBeCountry'),
    ),
    /** The report also brings the bad rows as a workbook. */
    skipped_file: flag,
  })
  .partial();

const finding = z.object({
  row: z.int().describe('As a spreadsheet numbers it'),
  column: textOrNull.describe('Its heading, or null for the whole row'),
  message: z.string(),
  option: z
    .enum(['date_order', 'decimal_mark', 'year', 'include_hidden'])
    .optional()
    .describe('The option that answers it, if it is a question'),
});

const change = z.object({
  row: z.int(),
  record: z.string().describe('Its displayed id'),
  field: z.string().describe('As a mapping names it'),
  label: z.string(),
  from: textOrNull.describe('As an export writes it'),
  to: textOrNull,
});

const importReport = z
  .object({
    committed: z.boolean(),
    import_id: z.int().nullable().describe('Of a file that was stored, for `import/undo`'),
    sheets: z.array(z.string()),
    sheet: textOrNull,
    header_row: z.int(),
    columns: z.array(z.string()),
    fields: z
      .array(z.object({ name: z.string(), label: z.string(), required: z.boolean() }))
      .describe('All that can be mapped'),
    mapping: z.record(z.string(), z.string()),
    remembered_mapping: z
      .record(z.string(), textOrNull)
      .optional()
      .describe('The mapping of an earlier file with these headings, if it was used'),
    unused_columns: z.array(z.string()),
    rows: z.array(z.record(z.string(), z.string())).describe('The first rows, by heading'),
    row_numbers: z.array(z.int()),
    total_rows: z.int(),
    hidden_rows: z.int(),
    needs_year: z.boolean(),
    date_order: z.enum(DATE_ORDERS).nullable().describe('The order that was used, if any date needed one'),
    needs_date_order: z.boolean(),
    decimal_mark: z
      .enum(DECIMAL_MARKS)
      .nullable()
      .describe('The mark that was used, if any number showed one'),
    needs_decimal_mark: z.boolean(),
    blocked: z.boolean().describe('An error concerns the whole file, so skipping rows does not help'),
    countries: z.array(z.string()).optional().describe('The countries of a code list'),
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    invalid: z.int().describe('Rows that cannot be imported'),
    missing: z
      .array(
        z.object({
          field: z.string(),
          label: z.string(),
          names: z.array(z.string()),
          count: z.int(),
          alike: z
            .array(z.object({ name: z.string(), names: z.array(z.string()) }))
            .describe('What each may have meant'),
          may_create: z.boolean(),
        }),
      )
      .describe('Names that no record has, by field'),
    changes: z.array(change).describe('The old and new values of stored records'),
    change_count: z.int(),
    lists: z
      .array(z.object({ row: z.int(), column: textOrNull, text: z.string(), values: z.array(z.string()) }))
      .describe('How the cells with several values were read'),
    errors: z.array(finding),
    warnings: z.array(finding),
    error_count: z.int(),
    warning_count: z.int(),
    skipped_file: z.string().optional().describe('An xlsx, as base64'),
  })
  .meta({ id: 'ImportReport' });

export type ImportOptions = z.output<typeof importOptions>;
export type ImportFinding = z.infer<typeof finding>;
export type ImportChange = z.infer<typeof change>;
export type ImportReport = z.infer<typeof importReport>;

export const sheetFormat = z
  .enum(SHEET_FORMATS, errorWith('mustBeEither', { first: 'csv', last: 'xlsx' }))
  .default('csv');

export const spreadsheetCalls = {
  'GET {resource}/export': {
    summary: 'Every selected record as a file',
    access: { can: ['viewUnderParent'] },
    query: withFields(
      z.object({
        format: sheetFormat,
        ...selectionQuery.shape,
        ...listQuery.pick({ sort_column: true, sort_direction: true }).shape,
      }),
      { kind: 'filters' },
    ),
    sends: Object.values(SHEET_TYPES),
  },
  'GET {resource}/import/template': {
    summary: 'A file with the headings that an import takes',
    access: { can: ['create'] },
    query: z.object({ format: sheetFormat }),
    sends: Object.values(SHEET_TYPES),
  },
  'POST {resource}/import': {
    summary: 'Preview or import a spreadsheet',
    access: { can: ['create'] },
    maxFileBytes: LIMITS.importBytes,
    body: z.object({
      // A part that says it is JSON arrives parsed, and any other as text.
      options: z
        .unknown()
        .optional()
        .meta({ type: 'string', description: `JSON: ${Object.keys(importOptions.shape).join(', ')}` }),
    }),
    answer: importReport,
    sends: [PROGRESS_TYPE],
  },
} as const satisfies Calls;

const keptRecords = z.array(z.object({ id: z.int(), resource: z.string(), reason: z.string() }));

const undoReport = z.object({
  undone: z.int().describe('The records of the file that are gone, or are again as they were'),
  kept: keptRecords.describe('The records of the file that stay as they are now'),
  also_kept: keptRecords.describe(
    'The shippers and other records that the import created for its rows, and that stay',
  ),
});

export type UndoReport = z.infer<typeof undoReport>;

export const importCalls = {
  'POST import/undo/:id': {
    summary: 'Undo the import with this import_id',
    access: { can: ['delete', 'update'], resource: '*' },
    answer: undoReport,
    message: 'importUndone',
  },
} as const satisfies Calls;
