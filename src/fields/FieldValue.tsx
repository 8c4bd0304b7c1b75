import type { Values } from '../../resources/define/fields/field-type';
import { fieldOf, type Resource } from '../../resources/define/resource';
import { useProfile } from '../providers/use-profile';
import { useI18n } from '../providers/use-i18n';
import { browserPart } from '.';

/** One field of a row, drawn by its type. An empty one is a dash. */
export function FieldValue({ resource, name, row }: { resource: Resource; name: string; row: Values }) {
  const field = fieldOf(resource, name);
  const props = { name, field, row, i18n: useI18n(), timeZone: useProfile().time_zone };
  const { text, Cell } = browserPart(field);
  const shown = text(props);
  if (shown === '') return '-';
  return Cell ? <Cell {...props} /> : <span title={shown.length > 30 ? shown : undefined}>{shown}</span>;
}
