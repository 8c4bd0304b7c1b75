import { expect, test } from 'vitest';
import {
  activeStatus,
  defineResource,
  file,
  money,
  reference,
  rows,
  uniqueName,
} from '../../../resources/define';
import { commit, exportFile, rowsOfCsv } from '../../testing/spreadsheets';
import { sharedServer } from '../../testing/test-server';

const depot = defineResource({
  name: 'depot',
  label: 'Depot',
  idPrefix: 'DP',
  fields: { name: uniqueName(), status: activeStatus() },
  active: 'status',
});
const tour = defineResource({
  name: 'tour',
  label: 'Tour',
  idPrefix: 'TO',
  large: true,
  fields: {
    name: uniqueName(),
    stops: rows({
      label: 'Stops',
      max: 5,
      search: true,
      fields: {
        port_id: reference('port', { label: 'Port', required: true, carry: ['code'] }),
        depot_id: reference('depot', { label: 'Depot' }),
        fee: money({ label: 'Fee', currency: 'IDR' }),
      },
    }),
    permit: file({ label: 'Permit' }),
  },
  starter: { first: { name: 'Starter', stops: [{ port_id: 'AUSYD' }] } },
});
const server = sharedServer({ resources: [depot, tour] });
const [PRIOK, SURABAYA] = [1, 2];
const latestEntry = async () => (await server.admin.read('audit/datatables')).result[0];

test('a reference in rows is written by either name, read with its name, searched and kept in the history', async () => {
  const { admin } = server;
  const { id, stops } = await admin.create('tour', { name: 'Java', stops: [{ port: PRIOK }, {}] });
  expect(stops).toEqual([
    {
      port_id: PRIOK,
      port_name: 'Tanjung Priok',
      port_code: 'IDTPP',
      depot_id: null,
      depot_name: null,
      fee: null,
    },
  ]);
  await admin.update('tour', id, { stops: [{ port_id: SURABAYA }, { port_id: PRIOK, fee: 5 }] });
  expect((await latestEntry()).changes.stops.to).toMatchObject([
    { port_name: 'Surabaya' },
    { port_name: 'Tanjung Priok' },
  ]);
  expect(await admin.read('tour', { search: 'surab' })).toMatchObject([{ id }]);
  expect(
    await admin.read('tour', { filters: [{ field: 'stops', condition: 'equal', value: 'sydney' }] }),
  ).toMatchObject([{ name: 'Starter' }]);
});

test('an unknown or inactive record is refused at its cell, but one that the rows have may stay', async () => {
  const { admin } = server;
  const closed = await admin.create('depot', { name: 'Closed' });
  const stop = { port_id: PRIOK, depot_id: closed.id };
  const { id } = await admin.create('tour', { name: 'Before', stops: [stop] });
  await admin.update('depot', closed.id, { status: 0 });

  expect(
    (await admin.post('tour/store', { name: 'After', stops: [{ port_id: 999 }, {}, stop] })).data,
  ).toEqual({
    'stops.0.port_id': expect.stringContaining('no Port with the id 999'),
    'stops.2.depot_id': 'Depot "Closed" is not active.',
  });
  expect((await admin.update('tour', id, { stops: [{ ...stop, fee: 1 }] })).version).toBe(2);
});

test('a record that a row names is in use, has to be restored first, and is offered to whoever may edit the rows', async () => {
  const { admin } = server;
  const used = await admin.create('depot', { name: 'Used' });
  const { id } = await admin.create('tour', { name: 'User', stops: [{ port_id: PRIOK, depot_id: used.id }] });
  expect(await admin.delete(`depot/delete/${used.id}`)).toMatchObject({
    status: 409,
    message: expect.stringContaining('Tour'),
  });
  const clerk = await server.staff(['update tour']);
  expect(await clerk.read('port', { select2: true, search: 'priok' })).toMatchObject([{ code: 'IDTPP' }]);

  await admin.delete(`tour/delete/${id}`);
  const deletion = await latestEntry();
  await admin.delete(`depot/delete/${used.id}`);
  const ofDepot = await latestEntry();
  expect((await admin.post(`audit/restore/${deletion.id}`)).message).toContain('"Used" is deleted too');
  for (const entry of [ofDepot, deletion]) await admin.post(`audit/restore/${entry.id}`);
  expect((await admin.read(`tour/show/${id}`)).stops).toMatchObject([{ depot_name: 'Used' }]);
});

test.each([
  ['in one row', 'Round trip;IDTPP, surabaya, Tanjung Priok;New Yard, , New Yard;1, 2, 3'],
  [
    'in a row each',
    'Round trip;IDTPP;New Yard;1\nRound trip;surabaya;;2\nRound trip;Tanjung Priok;New Yard;3',
  ],
])(
  'an import finds and makes the records that rows name %s, and keeps a port that stands twice',
  async (_how, lines) => {
    const { admin } = server;
    const csv = `Name;Stops;Depot;Fee\n${lines}`;
    expect(await commit(admin, 'tour', csv)).toMatchObject({ created: 1, errors: [] });
    const { id, stops } = await admin.named('tour', 'Round trip');
    expect(stops.map(({ port_id, depot_name, fee }) => [port_id, depot_name, fee])).toEqual([
      [PRIOK, 'New Yard', '1.00'],
      [SURABAYA, null, '2.00'],
      [PRIOK, 'New Yard', '3.00'],
    ]);
    expect(await commit(admin, 'tour', csv)).toMatchObject({ unchanged: 1 });

    const exported = await exportFile(admin, 'tour', { ids: id });
    expect(rowsOfCsv(exported)[0].Stops).toBe('Tanjung Priok, Surabaya, Tanjung Priok');
    expect(await commit(admin, 'tour', String(exported).replace('3.00', '4.00'))).toMatchObject({
      updated: 1,
    });
    expect((await admin.read(`tour/show/${id}`)).stops.map(({ fee }) => fee)).toEqual([
      '1.00',
      '2.00',
      '4.00',
    ]);
    expect(
      (await commit(admin, 'tour', 'Name;Stops\nLost;Atlantis', { create_missing: false })).errors,
    ).toMatchObject([{ row: 2, column: 'Stops', message: expect.stringContaining('Atlantis') }]);
    await admin.delete(`tour/delete/${id}`);
  },
);

test('a file without a field for its name is read under the name that it was uploaded with', async () => {
  const { admin } = server;
  const upload = async (name) => (await admin.upload('tour', name, name)).file_name;
  const { id, permit_name } = await admin.create('tour', {
    name: 'Permitted',
    permit: await upload('old.txt'),
  });
  expect(permit_name).toBe('old.txt');
  expect((await admin.update('tour', id, { permit: await upload('new.txt') })).permit_name).toBe('new.txt');
  expect((await latestEntry()).changes.permit).toMatchObject({ from_name: 'old.txt', to_name: 'new.txt' });
  expect((await admin.update('tour', id, { permit: null })).permit_name).toBeNull();
});
