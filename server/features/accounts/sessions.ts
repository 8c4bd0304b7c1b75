import { hash, randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import user from '../../../resources/access/user';
import { DAY_MS, HOUR_MS, inMs, MINUTE_MS } from '../../clock';
import type { Db } from '../../db/database';
import { runCompiledOnce } from '../../records/compiled-query';
import { recordEvent } from '../../records/history';
import type { Writer } from '../../records/core/reader';
import type { Services } from '../feature';
import type { Session } from '../../http/access';
import { accountTables } from './tables';

/** Starts, finds and ends sessions. A session is a signed-in browser or an API token. */

const IDLE_MS = 8 * HOUR_MS;
const LIFETIME_MS = 7 * DAY_MS;

/** Where a session was started from. A session with a `name` is an API token, which lasts until it is ended. */
export interface Origin {
  address: string;
  agent?: string;
  name?: string;
}

export function originOf({ ip, headers }: FastifyRequest): Origin {
  return { address: ip, agent: headers['user-agent'] };
}

/** Tokens are random enough that a fast hash keeps them from being recovered from a stolen database. */
export const hashToken = (token: string) => hash('sha256', token);

/** A browser's session is active within these instants. One from a clock that was ahead would never go idle. */
const activeLimits = () => ({
  startedAfter: inMs(-LIFETIME_MS),
  usedAfter: inMs(-IDLE_MS),
  usedBefore: inMs(IDLE_MS),
});

const isActive = ({ startedAfter, usedAfter, usedBefore } = activeLimits()) =>
  sql<boolean>`(session.created_at > ${startedAfter} and session.last_used_at between ${usedAfter} and ${usedBefore})`;

/** Starts a session and returns its token, which is stored only as a hash. */
export async function startSession(
  db: Db,
  userId: number,
  { address, agent, name }: Origin,
): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await accountTables(db)
    .deleteFrom('session')
    .where('name', 'is', null)
    .where('created_at', '<', inMs(-LIFETIME_MS))
    .execute();
  await accountTables(db)
    .insertInto('session')
    .values({
      token_hash: hashToken(token),
      user_id: userId,
      created_at: inMs(0),
      last_used_at: inMs(0),
      address,
      agent: agent?.slice(0, 200),
      name,
    })
    .execute();
  return token;
}

/** Selects a token's active session with its user, role and permissions. */
function sessionQuery(db: Db, tokenHash: string, limits: ReturnType<typeof activeLimits>) {
  return accountTables(db)
    .selectFrom('session')
    .innerJoin('user', 'user.id', 'session.user_id')
    .innerJoin('role', 'role.id', 'user.role_id')
    .select(['session.id', 'session.last_used_at', 'session.user_id', 'session.name as token_name'])
    .select(['user.name', 'role.is_administrator', 'role.requires_two_factor'])
    .select((eb) => [
      eb
        .selectFrom('second_factor')
        .select(eb.fn.countAll<number>().as('count'))
        .whereRef('second_factor.user_id', '=', 'user.id')
        .where('last_step', 'is not', null)
        .as('has_two_factor'),
      eb
        .selectFrom('role__permissions as held')
        .innerJoin('permission', 'permission.id', 'held.target_id')
        .select(({ fn, val }) => fn.agg<string>('string_agg', ['permission.name', val('\n')]).as('names'))
        .whereRef('held.owner_id', '=', 'role.id')
        .as('permissions'),
    ])
    .where('session.token_hash', '=', tokenHash)
    .where('user.status', '=', 1)
    .where('session.ended_at', 'is', null)
    .where((eb) => eb('session.name', 'is not', null).or(isActive(limits)));
}

/** Returns a token's active session. Permissions are read each time, so a change to a role applies at once. */
export async function findSession(
  { database, records, log }: Pick<Services, 'database' | 'records' | 'log'>,
  token: string,
): Promise<Session | undefined> {
  const values = { tokenHash: hashToken(token), ...activeLimits() };
  const [found] = await runCompiledOnce(records.reader, 'session of a token', values, (given) =>
    sessionQuery(database.db, given.tokenHash, given),
  );
  if (!found) return undefined;

  if (found.last_used_at < inMs(-MINUTE_MS)) {
    // The update is not awaited, so that a read never waits in the write queue.
    database
      .write((db) =>
        accountTables(db)
          .updateTable('session')
          .set({ last_used_at: inMs(0) })
          .where('id', '=', found.id)
          .where('last_used_at', '<', inMs(-MINUTE_MS))
          .execute(),
      )
      .catch((error: unknown) => log.warn({ err: error }, "Could not save a session's last use"));
  }

  const twoFactor = found.has_two_factor ? 'on' : found.requires_two_factor ? 'required' : 'off';
  const isAllowed = twoFactor !== 'required';
  const permissions = new Set(isAllowed ? found.permissions?.split('\n') : []);
  const actor = {
    id: found.user_id,
    name: found.name,
    isAdministrator: isAllowed && found.is_administrator === 1,
    permissions,
    isProgram: found.token_name !== null,
  };
  return { id: found.id, actor, twoFactor };
}

/** Returns a user's signed-in browsers, or their API tokens, newest first. */
export function sessionsOf(db: Db, userId: number, kind: 'browsers' | 'tokens') {
  return accountTables(db)
    .selectFrom('session')
    .select(['id', 'name', 'address', 'agent', 'created_at', 'last_used_at', 'ended_at'])
    .where('user_id', '=', userId)
    .where(kind === 'tokens' ? sql<boolean>`name is not null` : sql<boolean>`name is null and ${isActive()}`)
    .orderBy('id', 'desc')
    .execute();
}

/** Ends one of the actor's own sessions, and returns whether it existed. */
export async function endSession(writer: Writer, id: number): Promise<boolean> {
  const userId = writer.actor.id;
  const ended = await accountTables(writer.db)
    .deleteFrom('session')
    .where('id', '=', id)
    .where('user_id', '=', userId)
    .returning('name')
    .executeTakeFirst();
  if (ended?.name)
    await recordEvent(writer, 'token_ended', user.table, userId, { token: { from: ended.name } });
  return ended !== undefined;
}

export async function signOutEverywhere(db: Db, userId: number, except = 0): Promise<void> {
  await accountTables(db)
    .deleteFrom('session')
    .where('user_id', '=', userId)
    .where('name', 'is', null)
    .where('id', '<>', except)
    .execute();
}

/**
 * Ends a user's API tokens and returns their names. The tokens stay listed, so that whoever deactivated the user can
 * see what has stopped working.
 */
export async function endApiTokens(db: Db, userId: number): Promise<(string | null)[]> {
  const ended = await accountTables(db)
    .updateTable('session')
    .set({ ended_at: inMs(0) })
    .where('user_id', '=', userId)
    .where('name', 'is not', null)
    .where('ended_at', 'is', null)
    .returning('name')
    .execute();
  return ended.map(({ name }) => name);
}
