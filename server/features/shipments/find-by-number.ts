import { hash } from 'node:crypto';
import { sql, type AliasableExpression, type InferResult, type NotNull } from 'kysely';
import { fold, loosen } from '../../../contract/folding';
import { LIMITS } from '../../../contract/limits';
import { digitBreaks, isPlaceholder, isSameNumber } from '../../../contract/tracking-number';
import type { Db } from '../../db/database';
import { runCompiledOnce } from '../../records/compiled-query';
import type { Reader } from '../../records/core/reader';
import { currentStatusQuery, statusesCountUntil } from './status-history';
import { shipmentTables } from './tables';

/** Finds the shipments that a visitor means by the number they typed. */

/** The codes with which ocean carriers begin their B/L numbers. */
const CARRIER_PREFIXES =
  'maeu cosu oolu eglv cmdu medu mscu oney hlcu zimu ymlu ymja hdmu whlc pabv kmtc sitc aplu anll cnco'.split(
    ' ',
  );

/** A number must still be this long without its carrier prefix. */
const MIN_LENGTH_WITHOUT_PREFIX = 6;

/** A query for some numbers as they are stored, each with the id of its shipment. */
type NumbersQuery = AliasableExpression<{ id: number; number: string | null }>;
export type Candidate = InferResult<ReturnType<typeof candidatesQuery>>[number];

/**
 * Finds published shipments by a complete number: as a B/L or invoice, else as a container, else as a B/L with or
 * without its carrier's prefix. A master B/L finds nothing, since many customers share it.
 *
 * An unpublished shipment ends the search too. Its customer would otherwise be shown somebody else's.
 */
export async function findPublishedByNumber(
  reader: Reader,
  typed: string,
): Promise<{ found: Candidate[]; isContainer?: boolean }> {
  if (isPlaceholder(typed)) return { found: [] };
  const { db } = reader;
  const values = { loose: loosen(typed), until: statusesCountUntil(Date.now()) };
  async function findAmong(numbersQuery: (db: Db, loose: string) => NumbersQuery, name: string) {
    const rows = await runCompiledOnce(reader, name, values, ({ loose, until }) =>
      candidatesQuery(db, numbersQuery(db, loose), until),
    );
    return rows.filter(({ number }) => isSameNumber(number, typed));
  }

  const byDocument = await findAmong(documentNumbers, 'shipments by B/L or invoice');
  if (byDocument.length > 0) return { found: closestFirst(byDocument, typed) };

  const byContainer = await findAmong(containerNumbers, 'shipments by container');
  if (byContainer.length > 0) return { found: closestFirst(byContainer, typed), isContainer: true };

  return { found: closestFirst(await findByCarrierPrefix(reader, typed), typed) };
}

function documentNumbers(db: Db, loose: string): NumbersQuery {
  const tables = shipmentTables(db);
  const bls = tables.selectFrom('transaction').select(['id', 'bl as number']).where('bl__loose', '=', loose);
  const invoices = tables
    .selectFrom('transaction__invoices')
    .select(['owner_id as id', 'invoice as number'])
    .where('invoice__loose', '=', loose);
  return bls.unionAll(invoices);
}

function containerNumbers(db: Db, loose: string): NumbersQuery {
  return shipmentTables(db)
    .selectFrom('transaction__containers')
    .select(['owner_id as id', 'number'])
    .where('number__loose', '=', loose);
}

async function findByCarrierPrefix(reader: Reader, typed: string): Promise<Candidate[]> {
  const normalized = loosen(typed);
  const prefix = CARRIER_PREFIXES.find((each) => normalized.startsWith(each));
  const bare = normalized.slice(prefix?.length);
  if (bare.length < MIN_LENGTH_WITHOUT_PREFIX || isPlaceholder(bare)) return [];

  const spellings = prefix ? [bare] : CARRIER_PREFIXES.map((each) => each + bare);
  const bls = shipmentTables(reader.db)
    .selectFrom('transaction')
    .select(['id', 'bl as number'])
    .where(reader.dialect.inList(sql.ref('bl__loose'), spellings));
  const found = await candidatesQuery(reader.db, bls, statusesCountUntil(Date.now())).execute();
  return found.filter(({ number }) =>
    prefix
      ? isSameNumber(prefix + number, typed)
      : isSameNumber(number, loosen(number).slice(0, -bare.length) + typed),
  );
}

/** Selects the shipments that have these numbers, newest first, published or not. */
function candidatesQuery(db: Db, numbers: NumbersQuery, until: string) {
  return (
    shipmentTables(db)
      .selectFrom(numbers.as('hit'))
      // A cross join makes SQLite start from the few hits, and not walk all shipments in the order of their ETD.
      .crossJoin('transaction as t')
      .whereRef('t.id', '=', 'hit.id')
      .select(['t.id', 'hit.number', 't.is_publish', 't.created_at', 't.bl', 't.etd', 't.eta'])
      .leftJoin('shippment_status as kind', (join) =>
        join.on((eb) =>
          eb('kind.id', '=', currentStatusQuery(db, eb.ref('t.id'), until).select('s.shippment_status_id')),
        ),
      )
      .select(['kind.name as status', 'kind.name_indonesian as status_indonesian'])
      .orderBy('t.etd', 'desc')
      .orderBy('t.id', 'desc')
      .limit(sql.lit(LIMITS.trackingCandidates))
      .$narrowType<{ number: NotNull }>()
  );
}

/** Returns each published shipment once, exact matches first, or none if the closest matches are all unpublished. */
function closestFirst(all: readonly Candidate[], typed: string): Candidate[] {
  if (all.length === 1) return all.filter(({ is_publish }) => is_publish);
  const folded = fold(typed);
  const exact = all.filter(({ number }) => number === typed);
  const ignoringCase = all.filter(({ number }) => fold(number) === folded);
  const breaks = digitBreaks(typed).join();
  const ignoringSeparators = all.filter(({ number }) => digitBreaks(number).join() === breaks);
  const closest = [exact, ignoringCase, ignoringSeparators, all].find(({ length }) => length > 0) ?? [];
  if (!closest.some(({ is_publish }) => is_publish)) return [];

  const byId = new Map<number, Candidate>();
  for (const each of [...exact, ...ignoringCase, ...all])
    if (each.is_publish && !byId.has(each.id)) byId.set(each.id, each);
  return [...byId.values()];
}

/** Returns a public reference to a shipment. It hides the id, which may be reused after a backup is restored. */
export function refOf({ id, created_at }: { id: number; created_at: string }): string {
  return hash('sha256', `${id} ${Date.parse(created_at)}`).slice(0, 12);
}
