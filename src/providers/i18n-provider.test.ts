import english from 'ra-language-english';
import { expect, test } from 'vitest';
import { REACT_ADMIN_INDONESIAN } from '../../i18n/react-admin';
import { catalogue } from './catalogue';
import { createI18nProvider } from './i18n-provider';

const flatten = (texts, prefix = '') =>
  Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[prefix + key, text]] : flatten(text, `${prefix}${key}.`),
  );

test('each text of react-admin is there in Indonesian, and asks for no value that it is not given', () => {
  const inEnglish = Object.fromEntries(flatten(english.ra));
  const translated = flatten(REACT_ADMIN_INDONESIAN);
  expect(translated.map(([key]) => key)).toEqual(Object.keys(inEnglish));
  for (const [key, text] of translated)
    for (const name of text.match(/%\{\w+\}/g) ?? []) expect(inEnglish[key], key).toContain(name);
});

test.each([
  ['mixed', ['Export', 'Transaction', 'Shipper', 'Shipper', 'Seal', '2 elements deleted']],
  ['id', ['Ekspor', 'Transaksi', 'Pengirim', 'Pengirim', 'Segel', '2 data dihapus']],
])("in %s, stock components find their texts and the schemas' labels", async (locale, expected) => {
  const provider = createI18nProvider(catalogue);
  await provider.changeLocale(locale);
  const fields = ['shipper_id', 'shipper_name', 'containers.seal'].map(
    (name) => `resources.transaction.fields.${name}`,
  );
  const keys = ['ra.action.export', 'resources.transaction.name', ...fields, 'ra.notification.deleted'];
  expect(keys.map((key) => provider.translate(key, { smart_count: 2 }))).toEqual(expected);
});
