import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import type { Attention } from '../../../contract/attention';
import { addDays } from '../../../contract/calendar-day';
import { dayIn } from '../../../contract/instant';
import { LIMITS } from '../../../contract/limits';
import type { SettingKey } from '../../../resources/website/setting';
import { DAY_MS, startOfMinute } from '../../clock';
import type { Sql } from '../../db/database';
import type { Reader } from '../../records/core/reader';
import { readSetting } from '../site/settings';
import { isStillOut } from './container-returns';
import type { Shipment } from './private-link';
import { shipmentTables, type ShipmentTables } from './tables';

/** Defines each reason why a shipment needs attention. In the SQL, the shipment has the alias `r`. */

const eb = expressionBuilder<{ r: ShipmentTables['transaction'] }, 'r'>();

export const IS_OPEN = eb('r.closed_on', 'is', null);

export interface Reason {
  condition: Expression<SqlBool>;
  /** It holds for closed shipments too. Any other reason holds only together with `IS_OPEN`. */
  outlastsClosing?: boolean;
  /** A lower rank is more urgent. Within a rank, the earlier `date` is. */
  rank: number;
  date: Sql;
  /** For a shipment that has this reason: what is due, and on which day. */
  due(shipment: Shipment): { day: string | null; name?: string }[];
  /** The number of days that the condition uses, from its setting. */
  days?: number;
}

export async function attentionReasons(reader: Reader): Promise<Record<Attention, Reason>> {
  const readDays = async (key: SettingKey, fallback: number) =>
    Math.min(LIMITS.attentionDays, Number((await readSetting(reader, key)) ?? fallback));
  const quietDays = await readDays('attention_quiet_days', 7);
  const freeDays = await readDays('attention_free_days', 3);
  const today = dayIn(new Date(), reader.timeZone);
  const soon = addDays(today, freeDays);
  const quietSince = new Date(startOfMinute() - quietDays * DAY_MS).toISOString();
  const statuses = await shipmentTables(reader.db)
    .selectFrom('shippment_status')
    .select(['id', 'stage', 'milestone'])
    .execute();

  function hasStatus(fits: (status: (typeof statuses)[number]) => boolean) {
    // The -1 keeps the list from being empty, and the 0 keeps `not` from giving null for a shipment without a status.
    const ids = [-1, ...statuses.filter(fits).map(({ id }) => id)];
    return eb(eb.fn.coalesce('r.current_status_id', eb.lit(0)), 'in', ids.map(eb.lit));
  }

  const boxesDue = sql`transaction__containers
    where return_by <= ${soon} and (returned_on is null or returned_on > ${today})`;
  const documentsDue = sql`transaction__documents where file is null and needed_by <= ${today}`;
  const hasAny = (rows: Sql) => sql<boolean>`r.id in (select owner_id from ${rows})`;
  const earliest = (day: string, rows: Sql) =>
    sql`(select min(${sql.id(day)}) from ${rows} and owner_id = r.id)`;

  return {
    free_time: {
      condition: eb('r.last_free_day', '<=', soon),
      rank: 1,
      date: sql`r.last_free_day`,
      due: ({ last_free_day }) => [{ day: last_free_day }],
      days: freeDays,
    },
    detention: {
      condition: hasAny(boxesDue),
      outlastsClosing: true,
      rank: 1,
      date: earliest('return_by', boxesDue),
      due: ({ containers }) =>
        containers
          .filter((box) => box.return_by && box.return_by <= soon && isStillOut(box, today))
          .map(({ number, return_by }) => ({ day: return_by, name: number })),
      days: freeDays,
    },
    held: {
      condition: eb('r.held_since', 'is not', null),
      rank: 2,
      date: sql`r.held_since`,
      due: ({ held_since }) => [{ day: held_since }],
    },
    documents: {
      condition: eb.and([
        hasAny(documentsDue),
        eb.not(hasStatus(({ milestone }) => milestone === 'cancelled')),
      ]),
      outlastsClosing: true,
      rank: 2,
      date: earliest('needed_by', documentsDue),
      due: ({ documents }) =>
        documents
          .filter(({ file, needed_by }) => !file && needed_by && needed_by <= today)
          .map(({ kind, needed_by }) => ({ day: needed_by, name: kind })),
    },
    overdue: {
      condition: eb('r.eta', '<', today).and('r.arrived_on', 'is', null),
      rank: 3,
      date: sql`r.eta`,
      due: ({ eta }) => [{ day: eta }],
    },
    quiet: {
      condition: eb.and([
        eb('r.etd', '<', today),
        eb('r.last_status_at', 'is', null).or('r.last_status_at', '<', quietSince),
        // A shipment that is moving and far from its ETA is not expected to have new statuses.
        eb.not(
          eb.and([hasStatus(({ stage }) => stage === 'moving'), eb('r.eta', '>', addDays(today, quietDays))]),
        ),
      ]),
      rank: 4,
      date: sql`coalesce(r.last_status_at, r.etd)`,
      due: ({ last_status_at, etd }) => [
        { day: last_status_at ? dayIn(new Date(last_status_at), reader.timeZone) : etd },
      ],
      days: quietDays,
    },
  };
}
