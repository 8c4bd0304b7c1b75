import { sql } from 'kysely';
import { addDays, startOfWeek } from '../../../contract/calendar-day';
import { dayIn } from '../../../contract/instant';
import { phrase } from '../../../i18n/server/phrase';
import { Invalid } from '../../../resources/define/fields/field-type';
import { parseId } from '../../../resources/define/fields/reference';
import type { Sql } from '../../db/database';
import { badParameter } from '../../http/validation';
import type { Reader } from '../../records/core/reader';
import { IS_OPEN } from './attention-reasons';
import { cancelledStatusIds } from './status-history';

/** The filters of the shipment list that belong to no single field. In the SQL, the shipment has the alias `r`. */

const today = ({ timeZone }: Reader) => dayIn(new Date(), timeZone);

function chosen<Value>(parameter: string, given: string, values: Record<string, Value>): Value {
  const value = Object.hasOwn(values, given) ? values[given] : undefined;
  if (value === undefined)
    throw badParameter(parameter, phrase('mustBeOneOf', { known: Object.keys(values) }));
  return value;
}

/** A shipment is `unfinished` while it is open, and after that while a container or a document is still due. */
export async function stateCondition(reader: Reader, state: string): Promise<Sql<boolean>> {
  const isCancelled = reader.dialect.inList(sql`r.current_status_id`, await cancelledStatusIds(reader));
  return chosen<Sql<boolean>>('state', state, {
    open: sql`${IS_OPEN}`,
    // Each part of the union has an index. Joined by `or`, they would have every shipment read.
    unfinished: sql`r.id in (
      select r.id from "transaction" r where ${IS_OPEN}
      union all select owner_id from transaction__containers where returned_on is null and return_by is not null
      union all select owner_id from transaction__containers where returned_on > ${today(reader)}
      union all select r.id from transaction__documents d join "transaction" r on r.id = d.owner_id
        where d.file is null and d.needed_by is not null and (${isCancelled}) is not true)`,
    closed: sql`r.closed_on is not null`,
  });
}

/** Open shipments that have not arrived, with an ETA from Monday to Sunday of the week. */
export async function arrivingCondition(reader: Reader, week: string): Promise<Sql<boolean>> {
  const monday = addDays(
    startOfWeek(today(reader)),
    chosen('arriving', week, { this_week: 0, next_week: 7 }),
  );
  return sql`(${IS_OPEN} and r.eta between ${monday} and ${addDays(monday, 6)} and r.arrived_on is null)`;
}

/** Shipments from or to a port. */
export async function portCondition(_reader: Reader, given: string): Promise<Sql<boolean>> {
  const id = parseId(given, { label: 'port' });
  if (id instanceof Invalid) throw badParameter('port', phrase('mustBeAtLeast', { min: 1 }));
  return sql`(r.origin_port_id = ${id} or r.destination_port_id = ${id})`;
}
