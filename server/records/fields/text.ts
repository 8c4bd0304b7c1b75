import { sql } from 'kysely';
import { displayId } from '../../../contract/display-id';
import { fold, loosen } from '../../../contract/folding';
import { phrase } from '../../../i18n/server/phrase';
import type { Field } from '../../../resources/define/fields';
import type { TextField } from '../../../resources/define/fields/text';
import type { Cell } from '../../db/database';
import { internalName, type ColumnSpec } from '../../db/table-spec';
import { valueFilterField } from './filter-field';
import { ownColumn, valueColumn } from './plain';
import type { ServerPart, BoundField } from './server-part';

/** SQLite ignores case in ASCII only, so every text has a companion column that is folded here. */
export const foldedColumn = (name: string) => internalName(name, 'folded');
export const looseColumn = (name: string) => internalName(name, 'loose');

const foldedFilterField = ({ name, field }: BoundField) =>
  valueFilterField('text', ownColumn(foldedColumn(name)), field.required && !field.when);

/** The part of every type that is stored as text, and sorted and filtered as text. */
export const foldedPart = {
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
  ...foldedPart,

  columns(name, field) {
    const loose: ColumnSpec = {
      name: looseColumn(name),
      type: 'text',
      companion: { of: name, derive: loosen },
    };
    return [...foldedPart.columns(name, field), ...(field.lookup ? [loose] : [])];
  },

  filterFields(bound) {
    const loosely = bound.field.lookup
      ? valueFilterField('text', ownColumn(looseColumn(bound.name)))
      : undefined;
    return { [bound.name]: { ...foldedFilterField(bound), loosely } };
  },

  lookUp: ({ table, name, field }, loose, idColumn = 'id') =>
    field.lookup
      ? sql`select ${sql.id(idColumn)} from ${sql.id(table)} where ${sql.id(looseColumn(name))} = ${loose}`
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
    const claims = edits.filter(
      ({ values, changed, problems }) =>
        values[name] !== null && !problems[name] && (changed.has(name) || (parent && changed.has(parent))),
    );
    if (claims.length === 0) return;

    const folded = sql.id(foldedColumn(name));
    const { rows } = await sql<{ id: number; folded: string; parent: Cell }>`
      select id, ${folded} as folded, ${parent ? sql.id(parent) : sql`null`} as parent from ${sql.id(table)}
      where ${dialect.inList(
        folded,
        claims.map(({ values }) => fold(String(values[name]))),
      )}`.execute(db);
    const holders = new Map(rows.map((row) => [`${row.parent}:${row.folded}`, row.id]));
    const claimed = new Set<string>();

    for (const { before, values, problems } of claims) {
      const value = String(values[name]);
      const key = `${parent ? values[parent] : null}:${fold(value)}`;
      const holder = holders.get(key);
      if (holder !== undefined && holder !== before?.id) {
        problems[name] = phrase('taken', {
          field: field.label,
          value,
          id: displayId(resource.idPrefix, holder),
        });
      } else if (claimed.has(key)) {
        problems[name] = phrase('repeated', { field: field.label, value });
      }
      claimed.add(key);
    }
  },
};
