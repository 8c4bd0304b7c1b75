import { describe, expect, test } from 'vitest';
import { whatsAppLink } from '../../contract/links';
import { createShipment } from '../testing/shipments';
import { commit } from '../testing/spreadsheets';
import { sharedServer } from '../testing/test-server';

const server = sharedServer();
let count = 0;
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

/** Enters a value through the form's call and through a file, and returns what each stored. */
async function bothWaysIn(field, value) {
  const typed = await server.admin.create('shipper', { name: `Typed ${++count}`, [field]: value });
  const report = await commit(server.admin, 'shipper', `name,${field}\nImported ${count},${quoted(value)}`);
  expect(report.errors).toEqual([]);
  return [typed[field], (await server.admin.named('shipper', `Imported ${count}`))[field]];
}

describe('invisible marks', () => {
  test.each([
    'PT Kopi\u00a0Nusa',
    '\u200bPT Kopi Nusa',
    'PT Ko\u200cpi Nusa\u200d',
    '\u202aPT Kopi Nusa\u202c',
    'PT Ko\u00adpi Nusa\ufeff',
  ])('%j is no second PT Kopi Nusa', async (name) => {
    await server.admin.post('consignee/store', { name: 'PT Kopi Nusa' });
    expect((await server.admin.post('consignee/store', { name })).data.name).toMatch(/already/);
  });

  test('in a name that was stored with them allow no twin either', async () => {
    const { id } = await server.admin.create('shipper', { name: 'Bertanda' });
    const marked = { name: 'PT Teh\u200b Manis', name__folded: 'pt teh\u200b manis' };
    await server.haluan.database.write((db) =>
      db.updateTable('shipper').set(marked).where('id', '=', id).execute(),
    );
    expect((await server.admin.post('shipper/store', { name: 'PT Teh Manis' })).data.name).toMatch(/already/);
    expect(await server.admin.read('shipper', { search: 'teh manis' })).toMatchObject([{ id }]);
    expect((await server.admin.update('shipper', id, { name: 'PT Teh Manis' })).name).toBe('PT Teh Manis');
  });

  test('a name of nothing else is missing, and an emoji stays whole', async () => {
    expect((await server.admin.post('shipper/store', { name: '\u200b' })).data.name).toMatch(/required/);
    expect((await server.admin.create('shipper', { name: 'Kopi 👩‍🌾' })).name).toBe('Kopi 👩‍🌾');
  });
});

describe('e-mail addresses', () => {
  test.each([
    ['Budi Contoh <Budi@example.com>; "Contoh, Sari" <sari@example.com>', 'budi sari'],
    ['Contoh, Sari <sari@example.com>; Contoh, Budi <budi@example.com>', 'sari budi'],
    ['a@example.com; b@example.com;', 'a b'],
    ['a@example.com b@example.com\nc@example.com', 'a b c'],
    ['a@example.com Budi <b@example.com> Sari <c@example.com>', 'a b c'],
    ["'c@example.com' <c@example.com>", 'c'],
    ["'c@example.com'", 'c'],
    ["o'neil@example.com", "o'neil"],
    ['d@example.com / e@example.com dan f@example.com', 'd e f'],
    ['f@example.com.', 'f'],
    ['mailto:g@example.com', 'g'],
    ['g@example.com<mailto:g@example.com>', 'g'],
    ['h@example.com (Hadi)', 'h'],
    ['<a@example.com> <b@example.com>', 'a b'],
    ['b@example.com (a@example.com)', 'a b'],
  ])('%j is read in a form as in a file', async (text, names) => {
    const addresses = names.split(' ').map((name) => `${name}@example.com`);
    expect(await bothWaysIn('notify_emails', text)).toEqual([addresses, addresses]);
  });

  test.each([
    ['budi, a@example.com', 'budi'],
    ['a@example.com budi', 'budi'],
    ['budi.example.com a@example.com', 'budi.example.com'],
    ['Sari <sari@example>', 'sari@example'],
    ['Budi <b@example.com>; sari contoh@example.com', 'sari'],
  ])('in %j, what is no address is named and not dropped', async (notify_emails, wrong) => {
    const { data } = await server.admin.post('shipper/store', { name: 'Salah', notify_emails });
    expect(data.notify_emails).toContain(`"${wrong}"`);
  });
});

describe('phone numbers', () => {
  test.each([
    ['81200001111', '081200001111', '6281200001111'],
    ['\u202a+62 812\u20110000\u20111111\u202c', '+62 812-0000-1111', '6281200001111'],
    ['+62 (0)812.0000.1111', '+62 (0)812.0000.1111', '6281200001111'],
    ['(+62) 812 0000 1111', '(+62) 812 0000 1111', '6281200001111'],
    ['6281200001111', '6281200001111', '6281200001111'],
    ['(021) 555-0100 ext. 12', '(021) 555-0100 ext. 12', '62215550100'],
    ['+81 90 1234 5678', '+81 90 1234 5678', '819012345678'],
    ['0065 9123 4567', '0065 9123 4567', '6591234567'],
    ['62 31 5550100', '62 31 5550100', '62315550100'],
    ['6591234567', '6591234567', '6591234567'],
    ['8613812345678', '8613812345678', '8613812345678'],
  ])('%j is stored as %j, and opens WhatsApp at %s', async (text, stored, digits) => {
    expect(await bothWaysIn('phone', text)).toEqual([stored, stored]);
    const shipper = (await server.admin.named('shipper', `Typed ${count}`)).id;
    expect(await linkOfShipper(shipper)).toBe(`https://wa.me/${digits}`);
  });

  test('a number that was stored without its 0 opens the right chat', async () => {
    const { id } = await server.admin.create('shipper', { name: 'Lama' });
    await server.haluan.database.write((db) =>
      db.updateTable('shipper').set({ phone: '81200001111' }).where('id', '=', id).execute(),
    );
    expect(await linkOfShipper(id)).toBe('https://wa.me/6281200001111');
    expect(whatsAppLink('812-0000-1111')).toBe('https://wa.me/6281200001111');
  });

  test('of two numbers a file stores the first and says so, and a form asks for one', async () => {
    const phone = '0812-0000-1111 / 0813-0000-2222';
    const { warnings } = await commit(server.admin, 'shipper', `Name,No. HP\nDua,${phone}\nTanpa,-`);
    expect(warnings).toMatchObject([{ row: 2, message: expect.stringContaining('0812-0000-1111') }]);
    expect((await server.admin.named('shipper', 'Dua')).phone).toBe('0812-0000-1111');
    expect((await server.admin.named('shipper', 'Tanpa')).phone).toBeNull();
    expect((await server.admin.post('shipper/store', { name: 'Tiga', phone })).data.phone).toMatch(
      /one number/,
    );
  });
});

async function linkOfShipper(shipper) {
  const { id } = await createShipment(server.admin, { shipper });
  const { contacts } = await server.admin.read('transaction/detail', { id });
  return whatsAppLink(contacts[0].international);
}

test('a search ignores accents, on either side', async () => {
  const { admin } = server;
  const shipper = await admin.create('shipper', { name: 'Café Đà Nẵng' });
  const plain = await admin.create('shipper', { name: 'Creme Brulee' });
  const { id } = await createShipment(admin, { shipper: shipper.id, vessel: 'São Tomé', goods: '한국 tea' });
  const found = async (api, query) => (await admin.read(api, query)).map((row) => row.id);

  expect(await found('shipper', { search: 'CAFE DA NANG' })).toEqual([shipper.id]);
  expect(await found('shipper', { search: 'crème' })).toEqual([plain.id]);
  for (const search of ['cafe da', 'sao tome', 'São Tomé', 'ão t', '한국'])
    expect(await found('transaction', { search }), search).toEqual([id]);
  expect(await found('transaction', { vessel: 'sao tome' })).toEqual([id]);
});
