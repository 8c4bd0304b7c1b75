import { labelText, type Label, type Language } from '../../../../contract/label';
import type { Catalogue } from '../../../../resources/define/catalogue';
import { sharedPart, type Field, type Fields } from '../../../../resources/define/fields';
import type { Values } from '../../../../resources/define/fields/field-type';
import type {
  CellStyle,
  ExportContext,
  OutCell,
  SheetPart,
} from '../../../../resources/define/fields/sheet-part';
import { entriesOf } from '../../../records/fields/own-table';
import { outText } from './cell';
import { joinList } from './lists';

/** A column of a file. A field has one, but repeating rows have one for each of their own fields. */
export interface Column {
  /** What a mapping calls it: the field's name, or `containers.seal` for a later field of repeating rows. */
  name: string;
  label: Label;
  fieldName: string;
  field: Field;
  /** For a field that holds a list: the key of its entries that this column has. */
  entryKey?: string;
  /** What one value in it is. */
  valueField: Field;
  part: SheetPart<Field>;
}

/** The columns that tell which record a row is, and which state of it. */
export const IDENTITY = {
  id: { type: 'text', label: 'ID' },
  version: { type: 'integer', label: { en: 'Version', id: 'Versi' } },
} satisfies Fields;

export function sheetColumns(fields: Fields): Column[] {
  return Object.entries(fields).flatMap(([fieldName, field]) => {
    if (field.listed === false) return [];
    const column = (valueField: Field, own: Partial<Column>) => {
      const part = sharedPart(valueField).sheet;
      return part
        ? [{ name: fieldName, label: field.label, fieldName, field, valueField, part, ...own }]
        : [];
    };
    if (!('fields' in field)) return column(field, { entryKey: sharedPart(field).sheet?.entryKey });

    // Entries that a file cannot hold whole, such as evidence, are only named.
    const inner = Object.entries(field.fields);
    const carried = inner.filter(([, sub]) => sharedPart(sub).sheet);
    const isWhole = carried.length === inner.length;
    return carried
      .slice(0, isWhole ? undefined : 1)
      .flatMap(([entryKey, sub], at) =>
        column(sub, { entryKey, ...(at > 0 && { name: `${fieldName}.${entryKey}`, label: sub.label }) }),
      )
      .map((each) => (isWhole ? each : { ...each, part: { write: each.part.write } }));
  });
}

export function isImported({ field, part }: Column): boolean {
  return !field.derived && part.read !== undefined;
}

export function headingOf({ label }: Column, language: Language): string {
  return labelText(label, language);
}

export function styleOf({ part, entryKey }: Column): CellStyle {
  return entryKey ? 'text' : (part.style ?? 'text');
}

export function exportContext(catalogue: Catalogue, language: Language): ExportContext {
  return { language, idPrefixOf: (resource) => catalogue.get(resource).idPrefix };
}

export function exportedCell(column: Column, row: Values, context: ExportContext): OutCell {
  const { fieldName, entryKey, valueField: field, part } = column;
  const write = (from: Values, name: string) =>
    (from[name] ?? null) === null ? null : part.write(from[name], { name, field, row: from }, context);
  return entryKey
    ? joinList(entriesOf(row[fieldName]).map((entry) => outText(write(entry, entryKey))))
    : write(row, fieldName);
}
