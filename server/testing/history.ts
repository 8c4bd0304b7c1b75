import { expect } from 'vitest';

/** Deletes a record, runs `between`, and restores the record from the history. */
export async function deleteAndRestore(admin, resource, id, between = async () => undefined) {
  expect((await admin.delete(`${resource}/delete/${id}`)).status).toBe(200);
  await between();
  const { result } = await admin.read('audit/datatables', { resource, record_id: id });
  expect((await admin.post(`audit/restore/${result[0].id}`)).status).toBe(200);
}
