import { phrase } from '../../i18n/server/phrase';
import role from '../../resources/access/role';
import user from '../../resources/access/user';
import type { RowOf } from '../../resources/define/row';
import { accessTables } from '../auth/access-tables';
import { refuseHigherRoles } from '../auth/escalation';
import { endSessionsOf } from '../auth/sessions';
import { readRows } from '../records/read';
import type { Writer } from '../records/records';
import { Refusal } from '../refusal';
import type { Rules } from './rules';

type User = RowOf<typeof user>;

export default {
  resource: user,
  guard: refuseHigherUsers,

  async checkSave(writer, edits) {
    await refuseHigherUsers(
      writer,
      edits.map(({ values }) => values),
    );
    const leaving = edits.filter(
      ({ before, values, changed }) => before && (changed.has('role_id') || values.status === 0),
    );
    if (
      !(await areLastAdministrators(
        writer,
        leaving.map(({ values }) => values),
      ))
    )
      return;
    for (const { values, problems } of leaving) {
      problems[values.status === 0 ? 'status' : 'role_id'] = phrase('lastAdministrator');
    }
  },

  async checkDelete(writer, users) {
    if (await areLastAdministrators(writer, users)) throw new Refusal(409, 'lastAdministrator');
  },

  async afterSave(writer, edits) {
    const lockedOut = edits.filter(
      ({ before, values, changed }) => before && (changed.has('password') || values.status === 0),
    );
    await endSessionsOf(
      writer.db,
      lockedOut.map(({ values }) => values.id),
    );
  },
} satisfies Rules<User>;

async function refuseHigherUsers(writer: Writer, users: readonly User[]): Promise<void> {
  refuseHigherRoles(
    writer.actor,
    await readRows(
      writer,
      role,
      users.map(({ role_id }) => role_id),
    ),
  );
}

async function areLastAdministrators({ db }: Writer, users: readonly User[]): Promise<boolean> {
  if (users.length === 0) return false;
  const administrators = await accessTables(db)
    .selectFrom('user')
    .innerJoin('role', 'role.id', 'user.role_id')
    .select('user.id')
    .where('role.is_administrator', '=', 1)
    .where('user.status', '=', 1)
    .execute();
  return (
    administrators.length > 0 && administrators.every(({ id }) => users.some((leaving) => leaving.id === id))
  );
}
