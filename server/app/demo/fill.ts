import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import consignee from '../../../resources/shipping/consignee';
import consigneeAddress from '../../../resources/shipping/consignee-address';
import shipper from '../../../resources/shipping/shipper';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import setting from '../../../resources/website/setting';
import { accountTables } from '../../features/accounts/tables';
import { SYSTEM, type Actor } from '../../records/core/actor';
import { readLedger } from '../../db/ledger';
import type { Services } from '../../features/feature';
import { countRecords } from '../../records/list';
import type { Writer } from '../../records/core/reader';
import { saveRecords } from '../../records/save';
import { StartupError } from '../../refusal';
import { readSetting } from '../../features/site/settings';
import { CONTACTS, LANES } from './company';
import { seededRandom } from './random';
import { planShipment, type PlannedShipment } from './shipment-plan';

const SEED = 20_240_817;
const BATCH = 2_000;

export interface DemoOptions {
  shipments: number;
  /** The same day and count always give the same data. */
  today: string;
  onProgress?(done: number): void;
}

/** Finds a record by its table and its starter key or name. */
type IdOf = (table: string, key: string | undefined) => number | null;

/** Fills an empty database, through the same write path as the forms. Returns a B/L number that can be tracked. */
export async function fillWithDemo(
  { records }: Pick<Services, 'records'>,
  { shipments, today, onProgress }: DemoOptions,
) {
  const author = await firstUserAsActor(records.reader.db);
  const idOf = await records.write(author, storeCustomers);
  await records.write(author, (writer) => storeContacts(writer, idOf));
  const random = seededRandom(SEED);
  let example: string | undefined;

  for (let start = 0; start < shipments; start += BATCH) {
    const length = Math.min(BATCH, shipments - start);
    const plans = Array.from({ length }, (_, index) => planShipment(random, start + index, shipments, today));
    await records.write(author, (writer) => storeShipments(writer, plans, idOf));
    example =
      plans.findLast(({ isPublished, statuses }) => isPublished && statuses.length > 2)?.bl ?? example;
    onProgress?.(start + length);
  }
  return { example };
}

async function firstUserAsActor(db: Writer['db']): Promise<Actor> {
  const user = await accountTables(db)
    .selectFrom('user')
    .select(['id', 'name'])
    .orderBy('id')
    .executeTakeFirstOrThrow();
  return { ...SYSTEM, ...user };
}

async function storeCustomers(writer: Writer): Promise<IdOf> {
  for (const resource of [transaction, shipper, consignee]) {
    if ((await countRecords(writer, resource, {})) > 0) {
      throw new StartupError(
        `The sample company needs an empty database, and this one has a ${resource.name}. Set another DATA_DIR.`,
      );
    }
  }

  const ids = await readLedger(writer.db, 'seed');
  const idOf: IdOf = (table, key) => ids.get(`${table}:${key}`) ?? null;
  const store = async (resource: Resource, inputs: Values[]) => {
    const byTitle = new Map(inputs.map((input) => [String(input[resource.title]), { input }]));
    const stored = await saveRecords(writer, resource, [...byTitle.values()]);
    const titles = [...byTitle.keys()];
    titles.forEach((title, index) => ids.set(`${resource.table}:${title}`, stored[index] ?? null));
  };

  const shippers = LANES.flatMap((lane) => lane.shippers);
  await store(shipper, shippers);
  const customers = LANES.flatMap((lane) => lane.consignees);
  const consignees = customers.map(({ name }) => ({ name }));
  await store(consignee, consignees);
  const addressInputs = customers.flatMap(({ name, addresses }) =>
    addresses.map((address) => ({ address, consignee_id: idOf('consignee', name) })),
  );
  await store(consigneeAddress, addressInputs);
  return idOf;
}

/** Stores the sample contact details, but only in the settings that are still empty. */
async function storeContacts(writer: Writer, idOf: IdOf): Promise<void> {
  for (const [key, value] of CONTACTS) {
    const id = idOf('setting', key);
    if (id && (await readSetting(writer, key)) === null)
      await saveRecords(writer, setting, [{ id, input: { value } }]);
  }
}

async function storeShipments(writer: Writer, plans: readonly PlannedShipment[], idOf: IdOf): Promise<void> {
  const shipments = plans.map(({ bl, invoices, etd, eta, remark, route, ...plan }) => ({
    input: {
      ...route,
      origin_port_id: idOf('port', route.from),
      destination_port_id: idOf('port', route.to),
      bl,
      invoices,
      etd,
      eta,
      remark,
      shipper_id: idOf('shipper', plan.shipper),
      consignee_id: idOf('consignee', plan.consignee),
      consignee_address_id: idOf('consignee_address', plan.address),
      shippment_method_id: idOf('shippment_method', plan.method),
      cargo_type_id: idOf('cargo_type', plan.cargo),
      is_publish: plan.isPublished,
    },
  }));
  const ids = await saveRecords(writer, transaction, shipments);

  const statuses = plans.flatMap((plan, index) =>
    plan.statuses.map(({ status, detail, port, date, remark }) => ({
      input: {
        transaction_id: ids[index],
        date,
        remark,
        shippment_status_id: idOf('shippment_status', status),
        shippment_detail_id: idOf('shippment_detail', detail),
        port_id: idOf('port', port),
        // Only the statuses that need an address keep this one.
        consignee_address_id: idOf('consignee_address', plan.address),
      },
    })),
  );
  await saveRecords(writer, transactionStatus, statuses);
}
