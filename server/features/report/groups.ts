import { sql } from 'kysely';
import { addDays } from '../../../contract/calendar-day';
import type { ReportQuery } from '../../../contract/calls/report';
import type { Filter } from '../../../contract/filters';
import type { ReportGroup } from '../../../contract/report';
import type { Sql } from '../../db/database';
import { CUSTOMER_ROLE } from '../shipments/customer';

/** Defines each way to group the report's shipments. */

/** The two values that a group's shipments share, and the name that each value stands for. */
export interface GroupKey {
  first: string | number | null;
  second: number | null;
  first_name: string | null;
  second_name: string | null;
}

/** A row's name, and the list parameters that select its shipments. A select's `_name` is what the admin shows in it. */
interface Description {
  name: string | null;
  listQuery: { filters?: Filter[] } & Record<string, unknown>;
}

export interface Grouping {
  /** One or two values of the shipment `r`. */
  keys: readonly Sql[];
  /** The name of each, from the grouped row `g`. */
  names: readonly Sql[];
  describe(key: GroupKey, query: ReportQuery): Description;
}

const nameOf = (table: string, key: 'first' | 'second') =>
  sql`(select name from ${sql.id(table)} where id = ${sql.id('g', key)})`;

/** Selects the shipments that refer to a record, or that have none there. */
function referringTo(
  parameter: string,
  id: GroupKey['first'],
  name: string | null,
): Description['listQuery'] {
  if (id === null) return { filters: [{ field: `${parameter}_name`, condition: 'is_null' }] };
  return { [parameter]: id, [`${parameter}_name`]: name };
}

function byReference(parameter: string, table: string): Grouping {
  return {
    keys: [sql.id('r', `${parameter}_id`)],
    names: [nameOf(table, 'first')],
    describe: ({ first, first_name }) => ({
      name: first_name,
      listQuery: referringTo(parameter, first, first_name),
    }),
  };
}

export const GROUPINGS: Record<ReportGroup, Grouping> = {
  month: {
    // The database groups by day, in the order of its index and so without sorting. Days are then joined by their name.
    keys: [sql`r.etd`],
    names: [],
    describe({ first }, { start_date = '', end_date }) {
      const month = String(first).slice(0, 7);
      const firstDay = `${month}-01`;
      const lastDay = addDays(`${addDays(firstDay, 31).slice(0, 7)}-01`, -1);
      return {
        name: month,
        listQuery: {
          start_date: start_date > firstDay ? start_date : firstDay,
          end_date: end_date && end_date < lastDay ? end_date : lastDay,
        },
      };
    },
  },

  customer: {
    keys: [
      sql`case when ${CUSTOMER_ROLE} = 'shipper' then r.shipper_id end`,
      sql`case when ${CUSTOMER_ROLE} = 'consignee' then r.consignee_id end`,
    ],
    names: [nameOf('shipper', 'first'), nameOf('consignee', 'second')],
    describe({ first_name, second_name }) {
      const name = first_name ?? second_name;
      return { name, listQuery: { customer: name } };
    },
  },

  lane: {
    keys: [sql`r.origin_port_id`, sql`r.destination_port_id`],
    names: [nameOf('port', 'first'), nameOf('port', 'second')],
    describe({ first, second, first_name, second_name }) {
      const from = referringTo('origin_port', first, first_name);
      const to = referringTo('destination_port', second, second_name);
      return {
        name: first_name || second_name ? `${first_name ?? '?'} → ${second_name ?? '?'}` : null,
        listQuery: { ...from, ...to, filters: [...(from.filters ?? []), ...(to.filters ?? [])] },
      };
    },
  },

  method: byReference('shippment_method', 'shippment_method'),
  assignee: byReference('assignee', 'user'),
};
