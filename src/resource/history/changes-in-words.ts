import type { Change, HistoryEntry } from '../../../contract/calls/history';
import type { Label } from '../../../contract/label';
import { IMPORT_TEXTS } from '../../../i18n/import';
import type { Resource } from '../../../resources/define';
import { shownKey, type Field } from '../../../resources/define/fields';
import { browserPart, textOf } from '../../fields';
import { asText } from '../../fields/browser-part';
import type { I18n } from '../../providers';

/** The labels of what the entry of an import, or of its undoing, says. */
const IMPORT_FACTS: Partial<Record<string, Label>> = {
  file: IMPORT_TEXTS.stepFile,
  created: IMPORT_TEXTS.countCreated,
  updated: IMPORT_TEXTS.countUpdated,
  undone: IMPORT_TEXTS.countUndone,
  kept: IMPORT_TEXTS.countKept,
};

/** For each field of an entry: its label, and what became of it. What is no field, such as an address, has no label. */
export function changesInWords(
  { action, changes }: HistoryEntry,
  resource: Resource | undefined,
  i18n: I18n,
): [string, string][] {
  function describe(name: string, field: Field, change: Change): string {
    const { describeChange, isOpaque } = browserPart(field);
    if (isOpaque || !('from' in change || 'to' in change))
      return action === 'delete' ? '✓' : i18n.t('changed');

    const shown = (value: unknown, title: unknown) =>
      textOf(name, field, { [shownKey(name, field)]: title, [name]: value }, i18n, true);
    const from = shown(change.from, change.from_name);
    if (action === 'delete') return from;
    return describeChange?.(change, i18n) ?? `${from || '–'} → ${shown(change.to, change.to_name) || '–'}`;
  }

  return Object.entries(changes ?? {}).map(([name, change]) => {
    const fact = (action === 'import' || action === 'undo_import') && IMPORT_FACTS[name];
    if (fact) return [i18n.label(fact), asText(change.to)];
    const field = resource?.fields[name];
    return field
      ? [i18n.label(field.label), describe(name, field, change)]
      : ['', asText(change.to ?? change.from)];
  });
}
