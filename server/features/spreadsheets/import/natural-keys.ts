import { fold } from '../../../../contract/folding';
import { sharedPart, type Field } from '../../../../resources/define/fields';
import type { Resource } from '../../../../resources/define/resource';

/** The sets of fields by which a row without an id is known. The first whose first field is filled counts. */
export function naturalKeysOf({
  naturalKeys,
  fields,
  title,
  parent,
}: Resource): readonly (readonly string[])[] {
  if (naturalKeys) return naturalKeys;
  const [name = title, field] = Object.entries(fields).find(([, each]) => 'unique' in each) ?? [];
  const isUniqueAlone = field && 'unique' in field && field.unique === true;
  return Object.hasOwn(fields, name) ? [parent && !isUniqueAlone ? [name, parent.field] : [name]] : [];
}

/** One value in the form in which keys are compared. Empty for none. */
export function keyText(field: Field, value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'string') return String(value);
  return sharedPart(field).sheet?.keyText?.(value, field) ?? fold(value);
}
