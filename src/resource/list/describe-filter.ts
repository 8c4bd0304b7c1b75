import { CONDITIONS, type Filter } from '../../../contract/filters';
import { shownKey, type Field } from '../../../resources/define/fields';
import { carriedKey, isReference } from '../../../resources/define/fields/reference';
import { IMPLICIT_COLUMNS } from '../../../resources/define/implicit-columns';
import { fieldOf, type Resource } from '../../../resources/define/resource';
import { textOf } from '../../fields';
import { asText } from '../../fields/browser-part';
import { catalogue, type I18n } from '../../providers';

/** A column filter in words: "ETD: Greater than 5 Jan 2026". */
export function describeFilter(resource: Resource, filter: Filter, i18n: I18n): string {
  const { field: key, condition, value } = filter;
  const field = filteredFields(resource).get(key);
  const heading = field ? i18n.label(field.heading ?? field.label) : key.toUpperCase();
  const shown = field && value && textOf(key, field, { [key]: value }, i18n);
  // A day compared with instants is the whole day, not its first minute.
  const operand = (shown || asText(value)).replace(/, 00:00 \S+$/, '');
  return `${heading}: ${CONDITIONS.includes(condition) ? i18n.t(condition) : condition} ${operand}`.trim();
}

/** By the key that a filter uses: the resource's fields, and those that its references carry. */
function filteredFields(resource: Resource): Map<string, Field> {
  const fields = Object.entries<Field>({ ...resource.fields, ...IMPLICIT_COLUMNS });
  const carried = fields.flatMap(([name, field]) =>
    isReference(field)
      ? (field.carry ?? []).map(
          (key) => [carriedKey(name, key), fieldOf(catalogue.get(field.target), key)] as const,
        )
      : [],
  );
  return new Map([...fields.map(([name, field]) => [shownKey(name, field), field] as const), ...carried]);
}
