import { expect, test } from 'vitest';
import { day, decimal, defineResource, text } from '../../resources/define';
import companyDivision from '../../resources/organisation/company-division';
import { commit } from '../testing/spreadsheets';
import { ownServer } from '../testing/test-server';

const slot = (more = {}) =>
  defineResource({
    name: 'slot',
    label: 'Slot',
    idPrefix: 'SL',
    fields: {
      tons: decimal({ label: 'Tons' }),
      dock: text({ label: 'Dock' }),
      on: day({ label: 'Day' }),
      note: text({ label: 'Note' }),
    },
    unique: [['tons', 'dock', 'on']],
    ...more,
  });
const FIRST = { dock: 'Dock É', on: '2026-03-01', tons: 1.5 };

test('the same values together are refused, whatever their case, and one other value is enough', async () => {
  const { admin } = await ownServer({ resources: [slot()] });
  await admin.create('slot', FIRST);
  const refusal = { status: 422, data: { tons: 'SL0001 already has the same Tons, Dock, Day.' } };
  expect(await admin.post('slot/store', { ...FIRST, dock: 'dock é', tons: '1.500' })).toMatchObject(refusal);

  const { id } = await admin.create('slot', { ...FIRST, on: '2026-03-02' });
  expect(await admin.post(`slot/update/${id}`, { on: FIRST.on })).toMatchObject(refusal);
  expect((await admin.update('slot', 1, { dock: 'DOCK É' })).dock).toBe('DOCK É');
});

test('two empty fields are the same, unless all are empty; and of two people at once, one wins', async () => {
  const { admin } = await ownServer({ resources: [slot()] });
  const twice = async (input) =>
    (await Promise.all([1, 2].map(() => admin.post('slot/store', input)))).map(({ status }) => status).sort();
  expect(await twice({ dock: 'A' })).toEqual([201, 422]);
  expect(await twice({ note: 'Only a note' })).toEqual([201, 201]);
});

test('an import knows a row by the set, and may exchange the values of two records', async () => {
  const { admin } = await ownServer({ resources: [slot()] });
  const csv = 'Tons,Dock,Day,Note\n1.5,A,2026-03-01,one\n1.5,B,2026-03-01,two';
  expect(await commit(admin, 'slot', csv)).toMatchObject({ created: 2 });
  expect(await commit(admin, 'slot', csv.replace('two', 'new'))).toMatchObject({ unchanged: 1, updated: 1 });
  expect(await commit(admin, 'slot', 'ID,Dock\nSL0001,B\nSL0002,A')).toMatchObject({ updated: 2 });
  expect((await commit(admin, 'slot', 'ID,Dock\nSL0001,C\nSL0002,C')).errors).toMatchObject([{ row: 3 }]);
});

test('a deleted record is not restored beside the one that took its place', async () => {
  const { admin } = await ownServer({ resources: [slot()] });
  await admin.create('slot', FIRST);
  await admin.delete('slot/delete/1');
  const [deletion] = (await admin.read('audit/datatables')).result;
  await admin.create('slot', FIRST);
  expect(await admin.post(`audit/restore/${deletion.id}`)).toMatchObject({
    status: 409,
    message: expect.stringContaining('SL0002'),
  });
});

test('duplicates from before the rule still open and save', async () => {
  const server = await ownServer({ resources: [slot({ unique: undefined })] });
  for (const note of ['one', 'two']) await server.admin.create('slot', { ...FIRST, note });
  await server.start({ resources: [slot()] });
  const row = await server.admin.read('slot/show/2');
  expect(await server.admin.update('slot', 2, { ...row, note: 'changed' })).toMatchObject({
    note: 'changed',
  });
});

test('a company has each division once, and comes back with the duplicates that it had', async () => {
  const { admin, haluan } = await ownServer();
  await admin.create('company', { name: 'PT Satu' });
  await admin.create('company', { name: 'PT Dua' });
  for (const name of ['Sales', 'Finance']) await admin.create('department', { name });
  for (const [company_id, department] of [
    [1, 1],
    [2, 1],
    [1, 2],
  ])
    await admin.create('company_division', { company_id, department });
  expect((await admin.post('company_division/store', { company_id: 1, department: 1 })).data).toEqual({
    department_id: expect.stringContaining('CD0001 already has the same Company, Department'),
  });

  await haluan.database.write((db) =>
    db.updateTable(companyDivision.table).set({ department_id: 1 }).execute(),
  );
  await admin.delete('company/delete/1');
  const [deletion] = (await admin.read('audit/datatables')).result;
  expect((await admin.post(`audit/restore/${deletion.id}`)).status).toBe(200);
  expect(await admin.read('company_division/index/1')).toMatchObject([
    { department_id: 1 },
    { department_id: 1 },
  ]);
});

test('an import falls back on a set where the unique field is empty, and starts from its required field', async () => {
  const fields = {
    code: text({ label: 'Code', unique: true }),
    dock: text({ label: 'Dock' }),
    on: day({ label: 'Day', required: true }),
  };
  const { admin } = await ownServer({ resources: [slot({ fields, unique: [['dock', 'on']] })] });
  const file = 'Dock,Day\nEast,2026-03-01\n,2026-03-01';
  expect(await commit(admin, 'slot', file)).toMatchObject({ created: 2, errors: [] });
  expect(await commit(admin, 'slot', file)).toMatchObject({ unchanged: 2, errors: [] });
});
