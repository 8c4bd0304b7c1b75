import { CONDITIONS, type Filter } from '../../../contract/filters';
import { rowKeysOf, shownKey, type Field } from '../../../resources/define/fields';
import { carriedKey, isReference } from '../../../resources/define/fields/reference';
import { IMPLICIT_COLUMNS } from '../../../resources/define/implicit-columns';
import type { Values } from '../../../resources/define';
import { fieldOf, panelField, type Resource } from '../../../resources/define/resource';
import { textOf } from '../../fields';
import { asText } from '../../fields/browser-part';
import { catalogue, type I18n } from '../../providers';
import { fieldKeysOf } from '../../providers/list-query';

/** A column filter in words: "ETD: Greater than 5 Jan 2026". */
export function describeFilter(resource: Resource, filter: Filter, i18n: I18n): string {
  const { field: key, condition, value } = filter;
  const field = filteredFields(resource).get(key);
  const heading = field ? i18n.labelInText(field.heading ?? field.label) : key.toUpperCase();
  const shown = field && value && textOf(key, field, { [key]: value }, i18n);
  // A day compared with instants is the whole day, not its first minute.
  const operand = (shown || asText(value)).replace(/, 00:00 \S+$/, '');
  return `${heading}: ${CONDITIONS.includes(condition) ? i18n.t(condition) : condition} ${operand}`.trim();
}

/** Each filter in use that is no column's in words, with its keys in the list's filter. */
export function describePanel(resource: Resource, panel: Values, i18n: I18n) {
  const named = Object.entries(resource.panel ?? {})
    .filter(([name]) => name in panel)
    .map(([name, filter]) => {
      const field = panelField(resource, filter);
      const value = textOf(name, field, panel, i18n) || asText(panel[name]);
      return {
        text: `${i18n.labelInText(filter.label ?? field.label)}: ${value}`,
        keys: rowKeysOf(name, field),
      };
    });
  // A stock link filters by a field's own name, for which the screen has no input.
  const ofFields = fieldKeysOf(resource, panel).map((key) => ({
    text: `${i18n.labelInText(resource.fields[key]?.label ?? key)}: ${asText(panel[key])}`,
    keys: [key],
  }));
  return [...named, ...ofFields];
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
