import { randomUUID } from 'node:crypto';

export const PASSWORD = 'kapal api di selat sunda';

/** A new user, in a new role that holds just these permissions. */
export async function createStaff(admin, permissions, name = 'Night Desk') {
  const all = await admin.read('permission');
  const permission_ids = permissions.map((wanted) => all.find((permission) => permission.name === wanted).id);
  const username = `staff-${randomUUID().slice(0, 8)}`;
  const role = await admin.create('role', { name: username, permission_ids });
  const user = await admin.create('user', { name, username, password: PASSWORD, role_id: role.id });
  return { user, role };
}
