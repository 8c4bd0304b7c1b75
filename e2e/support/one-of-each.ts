import { formOf } from '../../server/testing/api-client';
import { picture } from '../../server/testing/files';
import { addStatus, createShipment } from '../../server/testing/shipments';

export const imageFile = async (color?) => new File([await picture(color).png().toBuffer()], 'picture.png');

/** A record with the id 1 for every resource that a new database has none of. */
export async function createOneOfEach(api) {
  const image = await imageFile();
  await api.create('message', {
    name: 'Toko Makmur',
    email: 'toko@example.com',
    message: 'A quote, please.',
  });
  for (const name of ['department', 'position', 'part', 'level', 'plant'])
    await api.create(name, { name: 'Sales' });
  await api.create('division', { name: 'Export', department_id: 1 });
  await api.create('company', formOf({ name: 'PT Haluan', image }));
  await api.create('company_division', { company_id: 1, department: 1, division: 1 });
  const { file_name } = await api.upload('transaction_status', 'photo.png', image);
  await addStatus(
    api,
    await createShipment(api, { bl: 'ONE1', is_publish: 1 }),
    'Rolled',
    '2026-01-05T08:00',
    { evidences: [{ file: file_name }] },
  );
}
