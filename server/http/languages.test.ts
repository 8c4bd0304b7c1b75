import { expect, test } from 'vitest';
import { LANGUAGES, labelText } from '../../contract/label';
import { SERVER_TEXTS } from '../../i18n/server/texts';
import { sharedServer } from '../testing/test-server';

const server = sharedServer();
const inLanguage = (language, method, path, body?) =>
  server.admin.call(method, path, body, { 'accept-language': language });

test.each([
  ['id', 'Nama wajib diisi.', 'Data tidak ditemukan'],
  ['en', 'Name is required.', 'Record not found'],
  ['en-US,en;q=0.9', 'Name is required.', 'Data tidak ditemukan'],
])('with Accept-Language %s, errors are in that language', async (language, required, notFound) => {
  expect((await inLanguage(language, 'POST', 'shipper/store', {})).data).toEqual({ name: required });
  expect((await inLanguage(language, 'GET', 'shipper/show/9')).message).toBe(notFound);
});

test.each([
  'port/datatables?pagesize=0',
  'port/datatables?current_page=x',
  'port/datatables?sort_direction=up',
  'port/datatables?filters=[',
  'port/datatables?filters=[{}]',
  'port?select2=maybe',
  'port?search=a&search=b',
  'port?search=%00',
  'port/export?format=pdf',
  'dashboard?year=1',
  'transaction?attention=all',
  'transaction/detail',
  'audit/datatables?action=x',
  'audit/datatables?resource=x',
  'public/tracking?id=A1&match=x',
  'image/a.webp?w=7',
])('the reason why %s is refused is in the language of the message', async (path) => {
  const [english, indonesian] = [await inLanguage('en', 'GET', path), await inLanguage('id', 'GET', path)];
  expect([english.status, indonesian.status]).toEqual([400, 400]);
  const ENGLISH = /\b(it|must|may|be|is|of|or|expected|received|invalid)\b/i;
  expect(english.message).toMatch(ENGLISH);
  expect(indonesian.message).not.toMatch(ENGLISH);
});

test('seeded menu names are translated until staff rename them', async () => {
  await server.admin.update('menu', (await server.admin.named('menu', 'Port')).id, { name: 'Harbours' });
  const namesIn = async (language) => {
    const { name, childrens } = (await inLanguage(language, 'GET', 'auth/profile')).data.menus[2];
    return [name, childrens[1].name, childrens[3].name];
  };
  expect(await namesIn('mul')).toEqual(['Master Transactions', 'Shippment Method', 'Harbours']);
  expect(await namesIn('en')).toEqual(['Shipping Data', 'Shipment Method', 'Harbours']);
  expect(await namesIn('id')).toEqual(['Data Pengiriman', 'Metode Pengiriman', 'Harbours']);
});

test('every text has the same blanks to fill in every language', () => {
  const files = Object.values(import.meta.glob('../../i18n/*.ts', { eager: true }));
  const ofAdmin = files.flatMap(Object.entries).filter(([name]) => name.endsWith('_TEXTS'));
  expect(ofAdmin.map(([name]) => name)).toContain('IMPORT_TEXTS');
  for (const [key, label] of [SERVER_TEXTS, ...ofAdmin.map(([, texts]) => texts)].flatMap(Object.entries)) {
    const blanks = Object.keys(LANGUAGES).map((language) =>
      String(
        labelText(label, language)
          .match(/%\{\w+\}/g)
          ?.sort(),
      ),
    );
    expect(new Set(blanks).size, key).toBe(1);
  }
});
