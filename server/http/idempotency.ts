import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { Envelope } from '../../contract/envelope';
import { LIMITS } from '../../contract/limits';
import { inDays } from '../clock';
import type { Database, Db } from '../db/database';
import { Deadline, waitFor } from '../deadline';
import { aroundWrites, type AroundWrite } from '../records/around-writes';
import { Refusal } from '../refusal';

/**
 * Makes a write with an `Idempotency-Key` happen once. The key is stored in the write's own transaction, so neither a
 * crash nor a second process can come between the two.
 */

export interface Answer extends Envelope<unknown> {
  status: number;
}

interface KeyedRequest {
  database: Database;
  request: FastifyRequest;
  /** Everything that was sent, apart from the address. */
  body: unknown;
  /** The requests that this process is working on, by their key's hash. */
  underWay: Map<string, Promise<unknown>>;
  /** Returns the answer that a write's result amounts to, if it is one. */
  answerFrom(result: unknown): Answer | undefined;
}

/** Keeps an answer for a repeat of the call. It never fails, because the write is already stored. */
export type Remember = (answer: Answer) => Promise<void>;

/** Ends a write whose key a request that came at the same moment has stored first. */
class AlreadyAnswered extends Refusal {
  constructor(readonly answer: Answer) {
    super(409, 'alreadyStored');
  }
}

const HEADER = 'idempotency-key';
const FIRST_TRY = { name: 'the first try with this Idempotency-Key', message: 'busy' } as const;
const REMEMBER_MS = 3_000;

export const hasIdempotencyKey = ({ headers }: FastifyRequest) => Boolean(headers[HEADER]);

/** Runs `handle`, unless the key has been answered before: then `repeat` gets that answer. */
export async function onlyOnce<Result>(
  { database, request, body, answerFrom, underWay }: KeyedRequest,
  handle: (remember: Remember) => Promise<Result>,
  repeat: (answer: Answer) => Result,
): Promise<Result> {
  const key = String(request.headers[HEADER]);
  if (key.length > LIMITS.idempotencyKeyLength)
    throw new Refusal(400, 'keyTooLong', { limit: LIMITS.idempotencyKeyLength });
  // Requests have passwords and answers have tokens. Without the key, which is not stored, a row gives away neither.
  const derive = (...parts: unknown[]) =>
    createHmac('sha256', key)
      .update(JSON.stringify([request.session?.actor.id, ...parts]))
      .digest();
  const key_hash = derive('key').toString('hex');
  const request_hash = derive('request', request.method, request.url, body).toString('hex');
  const secret = derive('answer');

  async function earlierAnswer(db: Db): Promise<Answer | undefined> {
    const row = await db
      .selectFrom('idempotency_key')
      .selectAll()
      .where('key_hash', '=', key_hash)
      .where('created_at', '>', inDays(-1))
      .executeTakeFirst();
    if (!row) return undefined;
    if (row.request_hash !== request_hash) throw new Refusal(422, 'keyReused');
    if (row.answer === null) throw new Refusal(409, 'alreadyStored');
    return JSON.parse(decrypt(secret, row.answer));
  }

  /** The answer that is stored for this request, as JSON. It is undefined until the key is stored. */
  let stored: string | null | undefined;

  async function store(db: Db, answer: string | null): Promise<void> {
    const row = { request_hash, answer: answer && encrypt(secret, answer), created_at: inDays(0) };
    await db
      .insertInto('idempotency_key')
      .values({ key_hash, ...row })
      .onConflict((conflict) => conflict.column('key_hash').doUpdateSet(row))
      .execute();
    stored = answer;
  }

  const around: AroundWrite = async (db, work) => {
    const earlier = stored === undefined && (await earlierAnswer(db));
    if (earlier) throw new AlreadyAnswered(earlier);
    const result = await work();
    const answer = answerFrom(result);
    await store(db, answer ? JSON.stringify(answer) : null);
    return result;
  };

  const remember: Remember = async (answer) => {
    const json = JSON.stringify(answer);
    if (json === stored) return;
    await new Deadline(REMEMBER_MS)
      .run(() =>
        database.write(async (db) => {
          if (stored !== undefined || !(await earlierAnswer(db))) await store(db, json);
        }),
      )
      .catch((err: unknown) => request.log.warn({ err }, 'Could not keep the answer for an Idempotency-Key'));
  };

  async function answerOnce(): Promise<Result> {
    const earlier = await earlierAnswer(database.db);
    if (earlier) return repeat(earlier);
    try {
      return await aroundWrites.run(around, () => handle(remember));
    } catch (error) {
      if (error instanceof AlreadyAnswered) return repeat(error.answer);
      throw error;
    }
  }

  // An import or a test mail stores its key only when it is done, so a repeat waits for that.
  while (underWay.has(key_hash)) await waitFor(FIRST_TRY, () => Promise.allSettled([underWay.get(key_hash)]));
  const answering = answerOnce().finally(() => underWay.delete(key_hash));
  underWay.set(key_hash, answering);
  return answering;
}

export async function deleteExpiredKeys(db: Db): Promise<void> {
  await db.deleteFrom('idempotency_key').where('created_at', '<', inDays(-1)).execute();
}

function encrypt(secret: Buffer, text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', secret, nonce);
  const encrypted = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString('base64');
}

function decrypt(secret: Buffer, base64: string): string {
  const bytes = Buffer.from(base64, 'base64');
  const decipher = createDecipheriv('aes-256-gcm', secret, bytes.subarray(0, 12));
  decipher.setAuthTag(bytes.subarray(12, 28));
  return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
}
