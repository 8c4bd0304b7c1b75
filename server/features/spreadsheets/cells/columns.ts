import { type Label, type Language } from '../../../../contract/label';
import type { Catalogue } from '../../../../resources/define/catalogue';
import { sharedPart, type Field, type Fields } from '../../../../resources/define/fields';
import type { Values } from '../../../../resources/define/fields/field-type';
import type { ExportContext, OutCell, SheetPart } from '../../../../resources/define/fields/sheet-part';
import { entriesOf } from '../../../records/fields/own-table';
import { outText } from './cell';
import { joinList } from './lists';

/** A column of a file. A field has one, but repeating rows have one for each of their own fields. */
export interface Column {
  /** The column's name in a mapping: the field's name, or `containers.seal` for a later field of repeating rows. */
  name: string;
  label: Label;
  fieldName: string;
  field: Field;
  /** For a list field, the property of each entry that this column shows. */
  entryKey?: string;
  /** The field that describes a single value in this column. */
  valueField: Field;
  part: SheetPart<Field>;
}

/** The columns that identify a row's record, and the version of that record. */
export const IDENTITY = {
  id: { type: 'text', label: 'ID' },
  version: { type: 'integer', label: { en: 'Version', id: 'Versi' } },
} satisfies Fields;

/** These columns identify a row's record, and an import never writes them. */
export const READ_ONLY = ['id', 'version', 'created_at'];

/** Returns the columns that these fields have in an exported or imported file. */
export function sheetColumns(fields: Fields): Column[] {
  return Object.entries(fields).flatMap(([fieldName, field]) => {
    if (field.listed === false) return [];
    const column = (valueField: Field, overrides: Partial<Column>) => {
      const part = sharedPart(valueField).sheet;
      if (!part) return [];
      return [{ name: fieldName, label: field.label, fieldName, field, valueField, part, ...overrides }];
    };
    if (!('fields' in field)) return column(field, { entryKey: sharedPart(field).sheet?.entryKey });

    // If a file cannot represent all of an entry, as with evidence, only the first field is exported and none is imported.
    const inner = Object.entries(field.fields);
    const supported = inner.filter(([, sub]) => sharedPart(sub).sheet);
    const isComplete = supported.length === inner.length;
    return supported
      .slice(0, isComplete ? undefined : 1)
      .flatMap(([entryKey, sub], index) =>
        column(sub, { entryKey, ...(index > 0 && { name: `${fieldName}.${entryKey}`, label: sub.label }) }),
      )
      .map((each) => (isComplete ? each : exportOnly(each)));
  });
}

export const exportOnly = (column: Column): Column => ({ ...column, part: { write: column.part.write } });

export function isImported({ field, part }: Column): boolean {
  return !field.derived && part.read !== undefined;
}

export function isDated({ part }: Column): boolean {
  return part.style === 'day' || part.style === 'moment';
}

export function exportContext(catalogue: Catalogue, language: Language): ExportContext {
  return { language, idPrefixOf: (resource) => catalogue.get(resource).idPrefix };
}

export function exportedCell(column: Column, row: Values, context: ExportContext): OutCell {
  const { fieldName, entryKey } = column;
  if (!entryKey) return writeValue(column, row, fieldName, context);
  const entries = entriesOf(row[fieldName]);
  if (entries.length === 0) return '';
  return joinList(entries.map((entry) => outText(writeValue(column, entry, entryKey, context))));
}

function writeValue(
  { part, valueField }: Column,
  row: Values,
  name: string,
  context: ExportContext,
): OutCell {
  const value = row[name] ?? null;
  return value === null ? null : part.write(value, { name, field: valueField, row }, context);
}
