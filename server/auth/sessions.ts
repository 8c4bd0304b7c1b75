import { createHash, randomBytes } from 'node:crypto';
import type { Db } from '../db/database';
import type { Haluan } from '../haluan';
import { accessTables } from './access-tables';
import type { Actor } from './actor';

const MINUTE_MS = 60_000;
const IDLE_MS = 8 * 60 * MINUTE_MS;
const LIFETIME_MS = 7 * 24 * 60 * MINUTE_MS;

export interface Session {
  id: number;
  actor: Actor & { id: number };
}

/** A token is random enough that a fast hash keeps a stolen database from yielding one. */
const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');
const ago = (ms: number) => new Date(Date.now() - ms).toISOString();

/** Gives the new session's token, which is stored only as its hash. */
export async function startSession(db: Db, userId: number): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const now = new Date().toISOString();
  await db.deleteFrom('session').where('created_at', '<', ago(LIFETIME_MS)).execute();
  await db
    .insertInto('session')
    .values({ token_hash: hashOf(token), user_id: userId, created_at: now, last_used_at: now })
    .execute();
  return token;
}

/** The live session of a token. Permissions are read each time, so a change to a role applies at once. */
export async function findSession({ database, log }: Haluan, token: string): Promise<Session | undefined> {
  const found = await accessTables(database.db)
    .selectFrom('session')
    .innerJoin('user', 'user.id', 'session.user_id')
    .innerJoin('role', 'role.id', 'user.role_id')
    .select([
      'session.id',
      'session.last_used_at',
      'session.user_id',
      'user.name',
      'user.role_id',
      'role.is_administrator',
    ])
    .where('session.token_hash', '=', hashOf(token))
    .where('session.created_at', '>', ago(LIFETIME_MS))
    .where('session.last_used_at', '>', ago(IDLE_MS))
    .where('user.status', '=', 1)
    .executeTakeFirst();
  if (!found) return undefined;

  if (found.last_used_at < ago(MINUTE_MS)) {
    // Not awaited: a read never waits for the queue of writes.
    database
      .write((db) =>
        db
          .updateTable('session')
          .set({ last_used_at: new Date().toISOString() })
          .where('id', '=', found.id)
          .where('last_used_at', '<', ago(MINUTE_MS))
          .execute(),
      )
      .catch((error: unknown) => log.warn({ err: error }, "Could not save a session's last use"));
  }

  const isAdministrator = found.is_administrator === 1;
  const permissions = new Set(isAdministrator ? [] : await permissionsOfRole(database.db, found.role_id));
  return { id: found.id, actor: { id: found.user_id, name: found.name, isAdministrator, permissions } };
}

export async function endSession(db: Db, id: number): Promise<void> {
  await db.deleteFrom('session').where('id', '=', id).execute();
}

export async function endSessionsOf(db: Db, userIds: readonly number[]): Promise<void> {
  for (const id of userIds) await db.deleteFrom('session').where('user_id', '=', id).execute();
}

async function permissionsOfRole(db: Db, roleId: number): Promise<string[]> {
  const rows = await accessTables(db)
    .selectFrom('role__permissions as held')
    .innerJoin('permission', 'permission.id', 'held.target_id')
    .select('permission.name')
    .where('held.owner_id', '=', roleId)
    .execute();
  return rows.map(({ name }) => name);
}
