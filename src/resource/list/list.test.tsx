import { fireEvent, screen } from '@testing-library/react';
import { beforeAll, describe, expect, test } from 'vitest';
import { addStatus, createParties, createShipment } from '../../../server/testing/shipments';
import { sharedServer } from '../../../server/testing/test-server';
import {
  click,
  find,
  hasValue,
  isGone,
  openAdmin,
  pick,
  press,
  select,
  shows,
  signInTo,
  submit,
  textsOf,
} from '../../testing/admin';

const server = sharedServer();
const confirmation = () => find('[role=alertdialog]');
const rows = () => textsOf('tbody tr');
const filtered = (filter) => `filter=${encodeURIComponent(JSON.stringify(filter))}`;

describe('a selection', () => {
  beforeAll(async () => {
    const parties = await createParties(server.admin);
    for (let n = 1; n <= 12; n++)
      await server.admin.create('transaction', {
        ...parties,
        bl: `BL${n}`,
        vessel: n < 12 ? 'Bahari' : 'Other',
        etd: '2026-01-05',
        eta: '2026-01-19',
      });
  });

  test('lasts across pages, and a delete names all of it', async () => {
    openAdmin(server, 'transactions');
    await press('Select TRA0012');
    await press('Select TRA0011');
    await press('Next page');
    await press('Select TRA0001');
    await shows('3 selected');
    await press('Select all');
    await shows('4 selected');
    await press('Select all');
    await shows('2 selected');
    await press('Select TRA0002');

    await click('Delete');
    await shows(
      /TRA0002 BL2\nTRA0011 BL11\nTRA0012 BL12Also deleted: their Staff Note records, their Transaction Status records/,
      await confirmation(),
    );
  });

  test('takes all that match, so that a vessel with eleven shipments moves at once', async () => {
    openAdmin(server, `transactions?${filtered({ search: 'bahari' })}`);
    await press('Select TRA0011');
    await shows('Select all 11 that match');
    screen.getByText('Select all 11 that match').focus();
    await click('Select all 11 that match');
    await shows('11 selected');
    await expect.poll(() => document.activeElement.textContent).toMatch(/^11 selected/);
    await click('Move ETA');
    await pick('eta', '25/01/2026');
    await submit('eta_reason');
    await shows('Data berhasil disimpan');
    const etas = (await server.admin.read('transaction')).map(({ eta }) => eta);
    expect(etas).toEqual([...Array(11).fill('2026-01-25'), '2026-01-19']);
    await isGone('[aria-label="Clear the selection"]');
  });

  test('loses a row that leaves the list, and a filter from a stock link shows and can be removed', async () => {
    openAdmin(server, `transactions?${filtered({ is_publish: 0 })}`);
    await press('Select TRA0012');
    await press('Select TRA0011');
    await press('Publish TRA0012');
    await isGone('[aria-label="Select TRA0012"]');
    await shows('1 selected');

    expect(textsOf('.MuiChip-deletable')).toEqual(['Publish: 0']);
    fireEvent.click(await find('.MuiChip-deleteIcon'));
    await find('[aria-label="Select TRA0012"]');
  });

  test('is cleared by another search, but not by another order', async () => {
    const { router } = openAdmin(server, 'transactions');
    await press('Select TRA0012');
    await click('BL Number', await find('thead'));
    await expect.poll(() => rows()[0]).toContain('TRA0001');
    await shows('1 selected');
    await router.navigate(`?${filtered({ search: 'bahari' })}`);
    await isGone('[aria-label="Clear the selection"]');
  });
});

test('a delete says what goes with the row', async () => {
  const shipment = await createShipment(server.admin);
  for (const name of ['Departed', 'Arrived'])
    await addStatus(server.admin, shipment, name, '2026-01-05T08:00');
  openAdmin(server, 'transactions');
  await press(`Delete TRA00${shipment.id}`);
  await shows(
    `TRA00${shipment.id} ${shipment.shipper_name}Also deleted: 2 Transaction Status`,
    await confirmation(),
  );
});

test('deleting the only row of page 3 lands on page 2', async () => {
  for (let n = 1; n <= 21; n++) await server.admin.create('plant', { name: `Plant ${n}` });
  openAdmin(server, 'master-users/plant');
  await press('Page 3');
  await press('Delete PL0001');
  await click('Ya, Hapus');
  await shows('Berhasil menghapus data');
  await shows('Showing 11 to 20 of 20 entries');
  await find('[aria-label="Page 2"][aria-current=page]');
});

test("a toggle's column is filtered by its own words", async () => {
  await server.admin.create('consignee', { name: 'Toko Tutup', status: 0 });
  openAdmin(server, 'master-transactions/consignee');
  await press('Filter by Status');
  await select(find('form[aria-label="Filter by Status"] [role=combobox]', 1), 'Non-Active');
  fireEvent.submit(await find('form[aria-label="Filter by Status"]'));
  await expect.poll(rows).toEqual([expect.stringContaining('Toko Tutup')]);
  await shows('Status: Equal Non-Active');
});

test('an address, a saved view and columns from version 0.1.0 still work', async () => {
  const shipment = await createShipment(server.admin, { bl: 'KEPT', vessel: 'Lama', publish: 1 });
  const status = await addStatus(server.admin, shipment, 'On Delivery', '2026-01-05T08:00', {
    consignee_address_id: shipment.consignee_address_id,
  });
  const filter = {
    search: 'kept',
    filters: [{ field: 'etd', condition: 'less_than', value: '2026-02-01' }],
    publish: '1',
    start_date: '2026-01-01',
    shipper: shipment.shipper_id,
    shipper_name: shipment.shipper_name,
    status: status.shippment_status_id,
    status_name: 'On Delivery',
    status_color: '#0b63ce',
    status_stage: 'delivery',
  };
  const search = `${filtered(filter)}&order=ASC&page=1&perPage=20&sort=shipper_name`;
  signInTo(server);
  localStorage.setItem('RaStore.columns.transaction', '{"eta":false,"vessel":true}');
  localStorage.setItem(
    'RaStore.views.1.transaction',
    JSON.stringify([{ name: 'Old view', search, columns: { voyage: true } }]),
  );

  const { router } = openAdmin(server, `transactions?${search}`);
  await expect.poll(rows).toEqual([expect.stringMatching(/KEPT.*Lama/)]);
  await hasValue('shipper', shipment.shipper_name);
  await hasValue('start_date', '01/01/2026');
  expect(textsOf('th')).not.toContain('Eta');

  await router.navigate('?page=1&perPage=10');
  await expect.poll(rows).toHaveLength(10);
  await expect.poll(() => localStorage.getItem('RaStore.views.1.transaction')).toBe('[]');
  expect(await server.admin.read('transaction/views')).toMatchObject([{ name: 'Old view', is_shared: 0 }]);
  await click('Old view');
  await expect.poll(rows).toEqual([expect.stringContaining('KEPT')]);
  expect(textsOf('th')).toEqual(expect.arrayContaining(['Eta', 'Voyage']));
});
