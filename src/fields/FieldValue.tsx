import { displayId } from '../../contract/display-id';
import type { Values } from '../../resources/define';
import { fieldOf, type Resource } from '../../resources/define/resource';
import { useI18n } from '../providers';
import { browserPart } from '.';

/** One field of a row, drawn by its type, or the row's id. An empty one is a dash. */
export function FieldValue({ resource, name, row }: { resource: Resource; name: string; row: Values }) {
  const i18n = useI18n();
  if (name === 'id') return displayId(resource.idPrefix, Number(row.id));
  const props = { name, field: fieldOf(resource, name), row, i18n };
  const { text, Cell } = browserPart(props.field);
  const shown = text(props);
  if (shown === '') return '-';
  return Cell ? <Cell {...props} /> : <span title={shown.length > 30 ? shown : undefined}>{shown}</span>;
}
