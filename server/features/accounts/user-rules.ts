import { userAdditions } from '../../../contract/calls/accounts';
import { phrase } from '../../../i18n/server/phrase';
import role from '../../../resources/access/role';
import user from '../../../resources/access/user';
import type { RowOf } from '../../../resources/define/row';
import { accountTables } from './tables';
import { refuseRolesAboveOwn } from './escalation';
import { hasSecondFactor } from './second-factor';
import { endApiTokens, sessionsOf, signOutEverywhere } from './sessions';
import type { Db } from '../../db/database';
import { recordEvent } from '../../records/history';
import { readRows } from '../../records/read';
import type { Writer } from '../../records/core/reader';
import { Refusal } from '../../refusal';
import type { Rules } from '../../records/core/rules';

type User = RowOf<typeof user>;

/** Protects the last administrator and users with more permissions, and ends sessions when a user loses access. */
export const userRules = {
  resource: user,
  async guard(writer, users) {
    // A leaked API token must not be able to change its owner's password.
    if (writer.actor.isProgram && users.some(({ id }) => id === writer.actor.id))
      throw new Refusal(403, 'forbidden');
    await refuseUsersAboveOwn(writer, users);
  },

  async checkSave(writer, edits) {
    if (writer.source === 'restore') for (const { before, values } of edits) if (!before) values.status = 0;
    const users = edits.map(({ values }) => values);
    await refuseUsersAboveOwn(writer, users);
    const leaving = edits.filter(
      ({ before, values, changed }) => before && (changed.has('role_id') || values.status === 0),
    );
    const leavingUsers = leaving.map(({ values }) => values);
    if (!(await areLastAdministrators(writer, leavingUsers))) return;
    for (const { values, problems } of leaving) {
      problems[values.status === 0 ? 'status' : 'role_id'] = phrase('lastAdministrator');
    }
  },

  async checkDelete(writer, users) {
    if (await areLastAdministrators(writer, users)) throw new Refusal(409, 'lastAdministrator');
  },

  async afterSave(writer, edits) {
    for (const { before, values, changed } of edits) {
      if (!before) continue;
      const isInactive = values.status === 0;
      if (changed.has('password') || isInactive) await signOutEverywhere(writer.db, values.id);
      if (!isInactive) continue;
      for (const name of await endApiTokens(writer.db, values.id)) {
        await recordEvent(writer, 'token_ended', user.table, values.id, { token: { from: name } });
      }
    }
  },

  addedKeys: userAdditions,
  expand: async ({ db }, { id }) => ({
    has_password: (await hasPassword(db, id)) ? 1 : 0,
    has_two_factor: (await hasSecondFactor(db, id)) ? 1 : 0,
    api_tokens: (await sessionsOf(db, id, 'tokens')).map(({ name, last_used_at, ended_at }) => ({
      name,
      last_used_at,
      ended_at,
    })),
  }),
} satisfies Rules<User>;

/** A restored user has none, and neither has one who was imported without it. */
async function hasPassword(db: Db, id: number): Promise<boolean> {
  const stored = await accountTables(db)
    .selectFrom('user')
    .select('password')
    .where('id', '=', id)
    .executeTakeFirst();
  return Boolean(stored?.password);
}

async function refuseUsersAboveOwn(writer: Writer, users: readonly User[]): Promise<void> {
  const roleIds = users.map(({ role_id }) => role_id);
  refuseRolesAboveOwn(writer.actor, await readRows(writer, role, roleIds));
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
  const userIds = new Set(users.map(({ id }) => id));
  return administrators.length > 0 && administrators.every(({ id }) => userIds.has(id));
}
