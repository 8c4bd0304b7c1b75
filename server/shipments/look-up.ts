import { sql } from 'kysely';
import { loosen } from '../../contract/folding';
import { LIMITS } from '../../contract/limits';
import type { TrackingMatch } from '../../contract/tracking';
import type { Sql } from '../db/database';
import type { Reader } from '../records/records';

/** The codes with which ocean carriers begin their B/L numbers. */
const CARRIER_PREFIXES =
  'maeu cosu oolu eglv cmdu medu mscu oney hlcu zimu ymlu ymja hdmu whlc pabv kmtc sitc aplu anll cnco'.split(
    ' ',
  );

/** What is left of a number without its prefix has to be a number still. */
const SHORTEST_BARE = 6;

/**
 * The published shipments with a whole number, newest first: as a B/L or invoice, or else as a container,
 * or else as a B/L with or without its carrier's prefix. A master B/L finds nothing, since many customers share it.
 */
export async function publishedWith(reader: Reader, number: string) {
  const loose = loosen(number);
  // Staff type a dash for "no number", which must not make all such shipments one search away.
  if (loose === '') return { found: [] };

  const direct = await among(
    reader,
    number,
    sql`
    select id, bl as number from "transaction" where bl__loose = ${loose}
    union all select owner_id, invoice from transaction__invoices where invoice__loose = ${loose}`,
  );
  if (direct.length > 0) return { found: direct };

  const boxed = await among(
    reader,
    '',
    sql`select owner_id as id, number from transaction__containers where number__loose = ${loose}`,
  );
  if (boxed.length > 0) return { found: boxed, isContainer: true };

  const hasPrefix = CARRIER_PREFIXES.includes(loose.slice(0, 4));
  if (loose.length < SHORTEST_BARE + (hasPrefix ? 4 : 0)) return { found: [] };
  const spellings = hasPrefix ? [loose.slice(4)] : CARRIER_PREFIXES.map((prefix) => prefix + loose);
  return {
    found: await among(
      reader,
      '',
      sql`select id, bl as number from "transaction" where ${reader.dialect.among(sql`bl__loose`, spellings)}`,
    ),
  };
}

/** Where any of the numbers is written `exactly` so, those that differ in case or punctuation are left out. */
async function among({ db }: Reader, exactly: string, numbers: Sql) {
  const { rows } = await sql<TrackingMatch & { id: number; is_exact: number }>`
    select t.id, t.bl, t.etd, t.eta, s.name as status, hit.is_exact
    from (
      select id, max(case when number = ${exactly} then 1 else 0 end) as is_exact from (${numbers}) numbers group by id
    ) hit
    cross join "transaction" t
    left join shippment_status s on s.id = t.current_status_id
    where t.id = hit.id and t.is_publish = 1
    order by hit.is_exact desc, t.etd desc, t.id desc
    limit ${LIMITS.trackingMatches}`.execute(db);
  return rows.filter(({ is_exact }) => is_exact === rows[0]?.is_exact);
}
