import { userAdditions } from '../../../contract/calls/accounts';
import { phrase } from '../../../i18n/server/phrase';
import role from '../../../resources/access/role';
import user from '../../../resources/access/user';
import type { RowOf } from '../../../resources/define/row';
import { accountTables } from './tables';
import { refuseRolesAboveOwn } from './escalation';
import { hasSecondFactor } from './second-factor';
import { endApiTokens, sessionsOf, signOutEverywhere } from './sessions';
import { recordEvent } from '../../records/history';
import { readRows } from '../../records/read';
import type { Writer } from '../../records/core/reader';
import { Refusal } from '../../refusal';
import type { Rules } from '../../records/core/rules';

type User = RowOf<typeof user>;

export const userRules = {
  resource: user,
  async guard(writer, users) {
    // A token that has leaked must not be a way to its owner's password.
    if (writer.actor.isProgram && users.some(({ id }) => id === writer.actor.id))
      throw new Refusal(403, 'forbidden');
    await refuseHigherUsers(writer, users);
  },

  async checkSave(writer, edits) {
    if (writer.source === 'restore') for (const { values } of edits) values.status = 0;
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
    for (const { before, values, changed } of edits) {
      if (before && (changed.has('password') || values.status === 0))
        await signOutEverywhere(writer.db, values.id);
      for (const name of before && values.status === 0 ? await endApiTokens(writer.db, values.id) : []) {
        await recordEvent(writer, 'token_ended', user.table, values.id, { token: { from: name } });
      }
    }
  },

  addedKeys: userAdditions,
  expand: async ({ db }, { id }) => ({
    has_two_factor: (await hasSecondFactor(db, id)) ? 1 : 0,
    api_tokens: (await sessionsOf(db, id, 'tokens')).map(({ name, last_used_at, ended_at }) => ({
      name,
      last_used_at,
      ended_at,
    })),
  }),
} satisfies Rules<User>;

async function refuseHigherUsers(writer: Writer, users: readonly User[]): Promise<void> {
  refuseRolesAboveOwn(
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
  const administrators = await accountTables(db)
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
