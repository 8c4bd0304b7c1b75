import { describe, expect, test } from 'vitest';
import { unzip } from '../../testing/files';
import { deleteAndRestore } from '../../testing/history';
import { createShipment, keyOf } from '../../testing/shipments';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const ship = (input?) => createShipment(server.admin, { publish: 1, ...input });
const show = ({ id }) => server.admin.read(`transaction/show/${id}`);
const update = ({ id }, input) => server.admin.update('transaction', id, input);
const upload = async (name, client = server.admin) =>
  (await client.upload('transaction', name, `Text of ${name}`)).file_name;

describe('documents and notes', () => {
  test('only a shared document is on the private link, and all are in the zip', async () => {
    const [invoice, costs] = [await upload('invoice.txt'), await upload('costs.txt')];
    const shipment = await ship({
      bl: 'PAPERS-1',
      documents: [
        { kind: 'Invoice', file: invoice, shared: 1 },
        { kind: 'Costs', file: costs },
        { kind: 'Form E', shared: 1 },
      ],
    });
    const key = keyOf(shipment);
    const fetchFile = (file) =>
      server.visitor.raw('GET', `public/tracking/file?${new URLSearchParams({ key, file })}`);
    expect((await server.visitor.read('public/tracking', { key })).documents).toEqual([
      { kind: 'Invoice', file: invoice, name: 'invoice.txt' },
    ]);
    expect((await server.visitor.read('public/tracking', { id: 'PAPERS-1' })).documents).toBeUndefined();
    expect([await (await fetchFile(invoice)).text(), (await fetchFile(costs)).status]).toEqual([
      'Text of invoice.txt',
      404,
    ]);

    const { file } = await server.admin.read(`transaction/download_all_evidence/${shipment.id}`);
    expect(Object.keys(await unzip(Buffer.from(file, 'base64')))).toEqual([
      'Documents/invoice.txt',
      'Documents/costs.txt',
    ]);

    await update(shipment, { documents: [{ kind: 'Invoice', shared: 0 }] });
    expect((await fetchFile(invoice)).status).toBe(404);
  });

  test("of two documents of one kind, neither gets the other's sharing, nor a new file the old one's name", async () => {
    const [first, second, third] = [
      await upload('first.txt'),
      await upload('second.txt'),
      await upload('third.txt'),
    ];
    const shipment = await ship({
      documents: [
        { kind: 'Invoice', file: first, shared: 1 },
        { kind: 'Invoice', file: second },
      ],
    });
    expect(
      (await update(shipment, { documents: [{ kind: 'Invoice', file: second }] })).documents,
    ).toMatchObject([{ name: 'second.txt', shared: 0 }]);
    expect(
      (await update(shipment, { documents: [{ kind: 'Invoice', file: third }] })).documents,
    ).toMatchObject([{ name: 'third.txt' }]);
  });

  test('a deleted shipment comes back with its documents, its notes and their authors, and nobody new in charge', async () => {
    const writer = await server.staff(['update transaction'], 'Customs Desk');
    const created = await ship({
      documents: [{ kind: 'Invoice', file: await upload('kept.txt'), shared: 1 }],
    });
    const shipment = await update(created, { assignee_id: null });
    const note = await writer.create('transaction_note', {
      transaction_id: shipment.id,
      text: 'Inspection on Monday',
    });
    await deleteAndRestore(server.admin, 'transaction', shipment.id);

    expect(await show(shipment)).toMatchObject({ documents: shipment.documents, assignee_id: null });
    expect(
      await (await server.admin.raw('GET', `transaction/file/${shipment.documents[0].file}`)).text(),
    ).toBe('Text of kept.txt');
    expect(await server.admin.read('transaction_note', { transaction_id: shipment.id })).toMatchObject([
      { text: 'Inspection on Monday', created_by: 'Customs Desk', created_at: note.created_at },
    ]);
    expect(
      JSON.stringify(await server.visitor.read('public/tracking', { key: keyOf(shipment) })),
    ).not.toMatch('Monday');
  });
});
