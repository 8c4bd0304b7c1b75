import { fold } from '../../../../contract/folding';
import { sharedPart, type Field } from '../../../../resources/define/fields';
import { naturalKeysOf, type Resource } from '../../../../resources/define/resource';

export const leadingKeyNames = (resource: Resource) => naturalKeysOf(resource).map(([name = '']) => name);

/** Normalises a value for comparison with other keys. A missing value becomes the empty string. */
export function keyText(field: Field, value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'string') return String(value);
  return sharedPart(field).sheet?.keyText?.(value, field) ?? fold(value);
}
