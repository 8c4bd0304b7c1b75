import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { fold, loosen } from '../../../contract/folding';
import { LIMITS } from '../../../contract/limits';
import { digitBreaks, isPlaceholder, isSameNumber } from '../../../contract/tracking-number';
import type { Sql } from '../../db/database';
import type { Reader } from '../../records/core/reader';
import { fromCurrentStatus } from './status-history';

/** The codes with which ocean carriers begin their B/L numbers. */
const CARRIER_PREFIXES =
  'maeu cosu oolu eglv cmdu medu mscu oney hlcu zimu ymlu ymja hdmu whlc pabv kmtc sitc aplu anll cnco'.split(
    ' ',
  );

/** What is left of a number without its prefix has to be a number still. */
const SHORTEST_BARE = 6;

/** A shipment, and one of its numbers as it is stored. */
interface Candidate {
  id: number;
  number: string;
  is_publish: number;
  created_at: string;
  bl: string | null;
  etd: string;
  eta: string;
  status: string | null;
}

/**
 * The published shipments with a whole number: as a B/L or invoice, or else as a container, or else as a B/L with or
 * without its carrier's prefix. A master B/L finds nothing, since many customers share it.
 *
 * An unpublished shipment ends the search too. Its customer would otherwise be shown somebody else's.
 */
export async function findPublishedByNumber(
  reader: Reader,
  typed: string,
): Promise<{ found: Candidate[]; isContainer?: boolean }> {
  if (isPlaceholder(typed)) return { found: [] };
  const loose = loosen(typed);
  const withSameNumber = async (numbers: Sql) =>
    (await candidates(reader, numbers)).filter(({ number }) => isSameNumber(number, typed));

  const direct = await withSameNumber(sql`
    select id, bl as number from "transaction" where bl__loose = ${loose}
    union all select owner_id, invoice from transaction__invoices where invoice__loose = ${loose}`);
  if (direct.length > 0) return { found: closestFirst(direct, typed) };

  const boxed = await withSameNumber(
    sql`select owner_id as id, number from transaction__containers where number__loose = ${loose}`,
  );
  if (boxed.length > 0) return { found: closestFirst(boxed, typed), isContainer: true };

  return { found: closestFirst(await withOrWithoutPrefix(reader, typed), typed) };
}

async function withOrWithoutPrefix(reader: Reader, typed: string): Promise<Candidate[]> {
  const loose = loosen(typed);
  const prefix = CARRIER_PREFIXES.find((each) => loose.startsWith(each));
  const bare = loose.slice(prefix?.length);
  if (bare.length < SHORTEST_BARE || isPlaceholder(bare)) return [];

  const spellings = prefix ? [bare] : CARRIER_PREFIXES.map((each) => each + bare);
  const found = await candidates(
    reader,
    sql`select id, bl as number from "transaction" where ${reader.dialect.inList(sql`bl__loose`, spellings)}`,
  );
  return found.filter(({ number }) =>
    prefix
      ? isSameNumber(prefix + number, typed)
      : isSameNumber(number, loosen(number).slice(0, -bare.length) + typed),
  );
}

/** Newest first, published or not. */
async function candidates({ db }: Reader, numbers: Sql): Promise<Candidate[]> {
  const { rows } = await sql<Candidate>`
    select t.id, hit.number, t.is_publish, t.created_at, t.bl, t.etd, t.eta,
      (select name from shippment_status where id = (select s.shippment_status_id ${fromCurrentStatus(Date.now())})) as status
    from (${numbers}) hit cross join "transaction" t
    where t.id = hit.id
    order by t.etd desc, t.id desc
    limit ${LIMITS.trackingCandidates}`.execute(db);
  return rows;
}

/** Each published shipment once, with exact matches first. None if the closest matches are all unpublished. */
function closestFirst(all: readonly Candidate[], typed: string): Candidate[] {
  const folded = fold(typed);
  const exact = all.filter(({ number }) => number === typed);
  const butForCase = all.filter(({ number }) => fold(number) === folded);
  const breaks = digitBreaks(typed).join();
  const butForSeparators = all.filter(({ number }) => digitBreaks(number).join() === breaks);
  const closest = [exact, butForCase, butForSeparators, all].find(({ length }) => length > 0) ?? [];
  if (!closest.some(({ is_publish }) => is_publish)) return [];

  const byId = new Map<number, Candidate>();
  for (const each of [...exact, ...butForCase, ...all])
    if (each.is_publish && !byId.has(each.id)) byId.set(each.id, each);
  return [...byId.values()];
}

/** Names a shipment without giving away its id, which another shipment may get after a backup is restored. */
export function refOf({ id, created_at }: { id: number; created_at: string }): string {
  return createHash('sha256')
    .update(`${id} ${Date.parse(created_at)}`)
    .digest('hex')
    .slice(0, 12);
}
