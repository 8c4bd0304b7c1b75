import type { Change, HistoryEntry } from '../../../contract/history';
import { shownKey, type Field } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import { browserPart } from '../../fields';
import { asText } from '../../fields/browser-part';
import type { Words } from '../../providers/use-words';

/** For each field of an entry: its label, and what became of it. What is no field, such as an address, has no label. */
export function changesInWords(
  { action, changes }: HistoryEntry,
  resource: Resource | undefined,
  words: Words,
  timeZone: string,
): [string, string][] {
  const textOf = (name: string, field: Field, value: unknown, title?: unknown): string => {
    if ('fields' in field) {
      const entries: Values[] = Array.isArray(value) ? value : [];
      const inner = Object.entries(field.fields).filter(([, sub]) => sub.type !== 'file');
      const parts = (entry: Values) =>
        inner.map(([key, sub]) =>
          sub.type === 'toggle' ? entry[key] && words.label(sub.label) : textOf(key, sub, entry[key]),
        );
      return entries.map((entry) => parts(entry).filter(Boolean).join(' ')).join(', ');
    }
    return browserPart(field).text({
      name,
      field,
      row: { [shownKey(name, field)]: title, [name]: value },
      words,
      timeZone,
    });
  };

  function describe(name: string, field: Field, change: Change): string {
    if (!('from' in change || 'to' in change) || field.type === 'image')
      return action === 'delete' ? '✓' : words.t('changed');
    const from = textOf(name, field, change.from, change.from_name);
    if (action === 'delete') return from;
    if (field.type !== 'references')
      return `${from || '–'} → ${textOf(name, field, change.to, change.to_name) || '–'}`;

    // Of a long list, such as a role's permissions, only the difference is worth reading.
    const [before = [], after = []] = [change.from, change.to].map((list) =>
      Array.isArray(list) ? list.map((each: Values) => asText(each.name)) : [],
    );
    const only = (key: 'added' | 'removed', list: string[], other: string[]) => {
      const names = list.filter((each) => !other.includes(each)).join(', ');
      return names && words.t(key, { names });
    };
    return [only('added', after, before), only('removed', before, after)].filter(Boolean).join('\n');
  }

  return Object.entries(changes ?? {}).map(([name, change]) => {
    const field = resource?.fields[name];
    return field
      ? [words.label(field.label), describe(name, field, change)]
      : ['', asText(change.to ?? change.from)];
  });
}
