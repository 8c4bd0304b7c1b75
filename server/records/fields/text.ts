import { sql } from 'kysely';
import { cleanText } from '../../../contract/clean-text';
import { displayId } from '../../../contract/display-id';
import { fold, loosen } from '../../../contract/folding';
import { phrase } from '../../../i18n/server/phrase';
import type { Field } from '../../../resources/define/fields';
import type { TextField } from '../../../resources/define/fields/text';
import type { Cell } from '../../db/database';
import { internalName, type ColumnSpec } from '../../db/table-spec';
import { bareAddresses } from './email-addresses';
import { valueFilterField } from './filter-field';
import { tidyPhone } from './phone-numbers';
import { ownColumn, valueColumn } from './plain';
import type { ServerPart, BoundField } from './server-part';

/** SQLite ignores case in ASCII only, so every text has a companion column with its case-folded form. */
export const foldedColumn = (name: string) => internalName(name, 'folded');
/** A `lookup` field also has a companion column without spaces and punctuation. */
export const looseColumn = (name: string) => internalName(name, 'loose');

export const foldedFilterField = ({ name, field }: BoundField) =>
  valueFilterField('text', ownColumn(foldedColumn(name)), field.required && !field.when);

/** The server part of every field type that is stored, sorted and filtered as text. */
export const storedAsTextPart = {
  columns: (name, field): ColumnSpec[] => [
    valueColumn(name, 'text', field),
    { name: foldedColumn(name), type: 'text', companion: { of: name, derive: fold } },
  ],
  select: ({ name }) => ({ [name]: ownColumn(name) }),
  filterFields: (bound) => ({ [bound.name]: foldedFilterField(bound) }),
  searchText: ({ name }) => ownColumn(foldedColumn(name)),
} satisfies ServerPart<Field>;

const uniqueWithin = ({ resource, field }: BoundField<TextField>) =>
  field.unique === 'within parent' ? resource.parent?.field : undefined;

export const textPart: ServerPart<TextField> = {
  ...storedAsTextPart,

  columns(name, field) {
    const columns = storedAsTextPart.columns(name, field);
    if (!field.lookup) return columns;
    return [...columns, { name: looseColumn(name), type: 'text', companion: { of: name, derive: loosen } }];
  },

  tidy(input, { format }) {
    if (format === 'phone' && (typeof input === 'string' || Number.isSafeInteger(input)))
      return tidyPhone(String(input));
    return format === 'email' && typeof input === 'string' ? bareAddresses(input) : input;
  },

  filterFields(bound) {
    const looseMatch = bound.field.lookup
      ? valueFilterField('text', ownColumn(looseColumn(bound.name)))
      : undefined;
    return { [bound.name]: { ...foldedFilterField(bound), looseMatch } };
  },

  searchText: ({ name, field }) =>
    field.lookup && field.searchLoosely
      ? sql`${ownColumn(foldedColumn(name))} || ${sql.lit('\n')} || ${ownColumn(looseColumn(name))}`
      : ownColumn(foldedColumn(name)),

  lookUp: ({ table, name, field }, looseText, idColumn = 'id') =>
    field.lookup
      ? sql`select ${sql.id(idColumn)} from ${sql.id(table)} where ${sql.id(looseColumn(name))} = ${looseText}`
      : undefined,

  indexes(bound) {
    const { name, field } = bound;
    const parent = uniqueWithin(bound);
    return [
      ...(field.lookup ? [{ columns: [looseColumn(name)] }] : []),
      ...(field.unique ? [{ columns: [foldedColumn(name), ...(parent ? [parent] : [])], unique: true }] : []),
    ];
  },

  async resolve(bound, { db, dialect }, edits) {
    const { resource, table, name, field } = bound;
    if (!field.unique) return;
    const parent = uniqueWithin(bound);
    const touched = edits.filter(
      ({ values, changed, problems }) =>
        values[name] !== null && !problems[name] && (changed.has(name) || (parent && changed.has(parent))),
    );
    if (touched.length === 0) return;

    const folded = sql.id(foldedColumn(name));
    const foldedValues = touched.map(({ values }) => fold(String(values[name])));
    // A name that was stored before `cleanText` may have invisible marks. A large table is not scanned for those.
    const orWithMarks = resource.large ? sql`` : sql`or length(${folded}) < octet_length(${folded})`;
    const { rows } = await sql<{ id: number; folded: string; parent: Cell }>`
      select id, ${folded} as folded, ${parent ? sql.id(parent) : sql`null`} as parent from ${sql.id(table)}
      where ${dialect.inList(folded, foldedValues)} ${orWithMarks}`.execute(db);
    // Of a marked name and its clean twin, the clean one counts, so that it can still be saved.
    const keys = [(text: string) => fold(cleanText(text)), String].flatMap((asKey) =>
      rows.map((row) => [`${row.parent}:${asKey(row.folded)}`, row.id] as const),
    );
    const storedIds = new Map<string, number>(keys);
    const seen = new Set<string>();

    for (const { before, values, problems } of touched) {
      const value = String(values[name]);
      const key = `${parent ? values[parent] : null}:${fold(value)}`;
      const storedId = storedIds.get(key);
      if (storedId !== undefined && storedId !== before?.id) {
        const id = displayId(resource.idPrefix, storedId);
        problems[name] = phrase('taken', { field: field.label, value, id });
      } else if (seen.has(key)) {
        problems[name] = phrase('repeated', { field: field.label, value });
      }
      seen.add(key);
    }
  },
};
