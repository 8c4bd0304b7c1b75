import { SETTINGS_TEXTS } from '../../../i18n/settings';
import { image, text, toggle, type Field, type RowOf } from '../../../resources/define';
import setting from '../../../resources/website/setting';
import { SETTING_GROUPS, type SettingWords } from './setting-groups';

export type Setting = RowOf<typeof setting>;

/** What the form holds for a setting. */
export function formValue({ kind, value, image: address }: Setting): unknown {
  if (kind === 'switch') return value === 'on' ? 1 : 0;
  return kind === 'image' ? address : value;
}

/** What an update takes for that value. */
export function storedValues({ kind }: Setting, value: unknown) {
  if (kind === 'switch') return { value: value ? 'on' : 'off' };
  return kind === 'image' ? { image: value } : { value };
}

function fieldOf(row: Setting, { multiline, max: _max, ...words }: SettingWords): Field {
  if (row.kind === 'image') return image(words);
  if (row.kind === 'switch') return toggle(words);
  // An input of one line would drop the line breaks that a value has.
  const plain = text({ ...words, multiline: multiline || row.value?.includes('\n') });
  return { ...(setting.fields.value.variant(row) ?? plain), ...words };
}

export type SettingInput = ReturnType<typeof groupsOf>[number]['fields'][number];

/** The page's groups, each with a field for every setting that the server has. */
export function groupsOf(rows: readonly Setting[]) {
  const groups = Object.entries(SETTING_GROUPS).map(([name, { settings, ...words }]) => ({
    ...words,
    name,
    fields: Object.entries(settings).flatMap(([key, own]) =>
      rows.filter((row) => row.key === key).map((row) => ({ key, field: fieldOf(row, own), max: own.max })),
    ),
  }));
  const others = rows
    .filter(({ key }) => !groups.some(({ fields }) => fields.some((each) => each.key === key)))
    .map((row) => ({
      key: row.key,
      max: undefined,
      field: fieldOf(row, { label: row.key, help: row.description ?? undefined }),
    }));
  return [...groups, { name: 'other', label: SETTINGS_TEXTS.otherSettings, hint: '', fields: others }].filter(
    ({ fields }) => fields.length > 0,
  );
}
