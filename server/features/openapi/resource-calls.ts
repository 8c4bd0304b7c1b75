import { CONDITIONS } from '../../../contract/filters';
import { SHEET_FORMATS, SHEET_TYPES } from '../../../contract/import';
import { initialValue } from '../../../resources/define/fields';
import { IMPLICIT_COLUMNS } from '../../../resources/define/implicit-columns';
import type { Resource } from '../../../resources/define/resource';
import type { Calls } from './call';
import { rowSchemasOf, inputSchemasOf } from '../../../resources/define/fields';
import {
  array,
  boolean,
  instant,
  integer,
  named,
  nothing,
  nullable,
  object,
  oneOf,
  page,
  string,
} from './json-schema';

const FILE = { ...string, format: 'binary' };

const FINDINGS = array(object({ row: integer, column: nullable(string), message: string }));
export const IMPORT_REPORT = object({
  committed: boolean,
  columns: array(string),
  mapping: { type: 'object', additionalProperties: string },
  created: integer,
  updated: integer,
  unchanged: integer,
  errors: FINDINGS,
  warnings: FINDINGS,
  rows: array({ type: 'object', additionalProperties: string }),
});

export function rowSchema({ fields }: Resource) {
  return object({ id: integer, version: integer, ...rowSchemasOf({ ...fields, ...IMPLICIT_COLUMNS }) });
}

/** Every call that a schema may give. The document has those of them that are routes. */
export function resourceCalls(resource: Resource): Calls {
  const { api, name, fields, parent, publicForm = [] } = resource;
  const row = named(name);
  const inputs = inputSchemasOf({ ...fields, ...resource.instructions });
  const required = Object.entries(fields).flatMap(([key, field]) =>
    field.required && !field.when && initialValue(field) === null ? key : [],
  );
  const only = (names: readonly string[]) =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => names.includes(key)));

  const selection = {
    search: string,
    sort_column: string,
    sort_direction: oneOf('asc', 'desc'),
    filters: {
      ...string,
      description: `A JSON array of { field, condition, value }. Conditions: ${CONDITIONS.join(', ')}`,
    },
    ...Object.fromEntries(
      [...Object.keys(resource.panel ?? {}), ...(parent ? [parent.field] : [])].map((key) => [key, string]),
    ),
  };
  const options = array(object({ id: integer, name: string }));
  const list = {
    query: { ...selection, limit: integer, select2: boolean },
    data: { anyOf: [array(row), options] },
  };
  const table = { query: { ...selection, current_page: integer, pagesize: string }, data: page(row) };
  const file = { query: { format: oneOf(...SHEET_FORMATS) }, sends: Object.values(SHEET_TYPES) };
  const shown = object(rowSchemasOf(only(resource.public?.fields ?? [])));
  const mail = object({
    id: integer,
    address: string,
    state: string,
    subject: nullable(string),
    at: instant,
    error: nullable(string),
  });

  return {
    [`GET /${api}`]: { summary: "Every record, or with select2, a select's options", ...list },
    [`GET /${api}/datatables`]: { summary: 'One page of records, and their total', ...table },
    [`GET /${api}/${parent?.list}/:id`]: { summary: "One parent's records", ...list },
    [`GET /${api}/${parent?.datatables}/:id`]: { summary: "One page of one parent's records", ...table },
    [`GET /${api}/show/:id`]: { summary: 'One record', data: row },
    [`POST /${api}/show/:id`]: { summary: 'One record', data: row },
    [`POST /${api}/store`]: {
      summary: 'Make a record',
      body: object(inputs, required),
      status: 201,
      data: row,
    },
    [`POST /${api}/update/:id`]: {
      summary: 'Change the fields that are sent. An outdated version gets 409',
      body: object({ version: integer, ...inputs }, []),
      data: row,
    },
    [`DELETE /${api}/delete/:id`]: { summary: 'Delete a record. One that is in use gets 409', data: nothing },
    [`POST /${api}/reorder`]: {
      summary: 'Put records in this order',
      body: object({ ids: array(integer) }),
      data: nothing,
    },
    [`GET /${api}/export`]: {
      summary: 'Every selected record as a file',
      ...file,
      query: { ...file.query, ...selection },
    },
    [`GET /${api}/import/template`]: { summary: 'A file with the headings that an import takes', ...file },
    [`POST /${api}/import`]: {
      summary: 'Preview or import a spreadsheet',
      body: object(
        {
          file: FILE,
          options: {
            ...string,
            description:
              'JSON: commit, mapping, defaults, date_order, create_missing, skip_invalid, sheet, header_row, countries, skipped_file',
          },
        },
        ['file'],
      ),
      data: named('ImportReport'),
    },
    [`POST /${api}/upload`]: {
      summary: 'Upload a file, to be named in a save',
      body: object({ file: FILE }),
      data: object({ file_name: string, client_name: string }),
    },
    [`GET /${api}/file/:name`]: { summary: 'One file', sends: ['application/octet-stream'] },
    [`GET /${api}/preview/:name`]: { summary: 'A picture of one file', sends: ['image/webp'] },
    [`GET /${api}/mail/:id`]: { summary: 'The mail about one record', data: array(mail) },
    [`GET /public/${api}`]: {
      summary: 'The records that visitors see. With limit, a page',
      query: { limit: integer },
      data: { anyOf: [array(shown), page(shown)] },
    },
    [`POST /public/${api}/store`]: {
      summary: 'Make a record as a visitor',
      body: object(inputSchemasOf(only(publicForm))),
      status: 201,
      data: nothing,
    },
  };
}
