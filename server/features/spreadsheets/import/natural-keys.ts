import { fold } from '../../../../contract/folding';
import { sharedPart, type Field } from '../../../../resources/define/fields';
import type { Resource } from '../../../../resources/define/resource';

/** Returns the sets of fields that identify a row without an id. The first set whose first field is filled is used. */
export function naturalKeysOf(resource: Resource): readonly (readonly string[])[] {
  const { naturalKeys, fields, title, parent } = resource;
  if (naturalKeys) return naturalKeys;
  const [name = title, field] = Object.entries(fields).find(([, each]) => 'unique' in each) ?? [];
  const isUniqueAlone = field && 'unique' in field && field.unique === true;
  return Object.hasOwn(fields, name) ? [parent && !isUniqueAlone ? [name, parent.field] : [name]] : [];
}

export const leadingKeyNames = (resource: Resource) => naturalKeysOf(resource).map(([name = '']) => name);

/** Normalises a value for comparison with other keys. A missing value becomes the empty string. */
export function keyText(field: Field, value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'string') return String(value);
  return sharedPart(field).sheet?.keyText?.(value, field) ?? fold(value);
}
