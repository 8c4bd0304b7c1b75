import { randomUUID } from 'node:crypto';
import user from '../../../resources/access/user';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import consignee from '../../../resources/shipping/consignee';
import consigneeAddress from '../../../resources/shipping/consignee-address';
import shipper from '../../../resources/shipping/shipper';
import transaction from '../../../resources/transactions/transaction';
import transactionNote from '../../../resources/transactions/transaction-note';
import transactionStatus from '../../../resources/transactions/transaction-status';
import setting from '../../../resources/website/setting';
import { accountTables } from '../../features/accounts/tables';
import { writeWithUploads } from '../../features/attachments/write-with-uploads';
import { newUploadName, type NewUpload } from '../../files/uploads';
import { SYSTEM, type Actor } from '../../records/core/actor';
import { readLedger } from '../../db/ledger';
import type { Services } from '../../features/feature';
import { countRecords } from '../../records/list';
import type { Writer } from '../../records/core/reader';
import { saveRecords } from '../../records/save';
import { StartupError } from '../../refusal';
import { readSetting } from '../../features/site/settings';
import { CONTACTS, DESKS, LANES } from './company';
import { seededRandom } from './random';
import { planShipments, type PlannedShipment } from './shipment-plan';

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
  services: Pick<Services, 'records' | 'files' | 'log'>,
  { shipments, today, onProgress }: DemoOptions,
) {
  const { records } = services;
  const author = await firstUserAsActor(records.reader.db);
  const idOf = await records.write(author, storeMasterData);
  await records.write(author, (writer) => storeContacts(writer, idOf));
  const plans = planShipments(seededRandom(SEED), shipments, today);
  let example: string | undefined;
  for (let start = 0; start < shipments; start += BATCH) {
    const length = Math.min(BATCH, shipments - start);
    const batch = Array.from({ length }, (): PlannedShipment => plans.next().value);
    const packingLists = new Map(
      batch.filter(({ hasPapers }) => hasPapers).map((plan) => [plan, packingListOf(plan, author)]),
    );
    await writeWithUploads(services, { actor: author, uploads: [...packingLists.values()] }, (writer) =>
      storeShipments(writer, batch, packingLists, idOf),
    );
    example =
      batch.findLast(({ fields, statuses }) => fields.is_publish && statuses.length > 2)?.fields.bl ??
      example;
    onProgress?.(start + length);
  }
  return { example };
}

async function firstUserAsActor(db: Writer['db']): Promise<Actor> {
  const first = await accountTables(db)
    .selectFrom('user')
    .select(['id', 'name'])
    .orderBy('id')
    .executeTakeFirstOrThrow();
  return { ...SYSTEM, ...first };
}

async function storeMasterData(writer: Writer): Promise<IdOf> {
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
  // Nobody knows these users' passwords, so nobody can sign in as them until an administrator sets one.
  const desks = Object.entries(DESKS).map(([direction, name]) => ({
    name,
    username: `demo-${direction}`,
    password: randomUUID(),
    role_id: idOf('role', 'operations'),
  }));
  await store(user, desks);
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

function packingListOf({ fields }: PlannedShipment, author: Actor): NewUpload {
  const { bl, goods, packages, package_unit, weight_kg } = fields;
  const text = `Packing list of ${bl}\n\n${goods}\n${packages} ${package_unit}, ${weight_kg} kg\n`;
  return {
    name: newUploadName(),
    kind: 'file',
    uploaderId: author.id,
    clientName: `Packing list ${bl}.txt`,
    content: Buffer.from(text),
  };
}

async function storeShipments(
  writer: Writer,
  plans: readonly PlannedShipment[],
  packingLists: ReadonlyMap<PlannedShipment, NewUpload>,
  idOf: IdOf,
): Promise<void> {
  const shipments = plans.map((plan) => {
    const file = packingLists.get(plan)?.name;
    const input = {
      ...plan.fields,
      documents: [...(file ? [{ kind: 'Packing List', file, shared: 1 }] : []), ...plan.fields.documents],
      origin_port_id: idOf('port', plan.lane.from),
      destination_port_id: idOf('port', plan.lane.to),
      shipper_id: idOf('shipper', plan.shipper),
      consignee_id: idOf('consignee', plan.consignee),
      consignee_address_id: idOf('consignee_address', plan.address),
      shippment_method_id: idOf('shippment_method', plan.method),
      cargo_type_id: idOf('cargo_type', plan.cargo),
      assignee_id: plan.desk && idOf('user', DESKS[plan.desk]),
    };
    return { input };
  });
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

  const notes = plans.flatMap((plan, index) =>
    plan.notes.map((text) => ({ input: { transaction_id: ids[index], text } })),
  );
  await saveRecords(writer, transactionNote, notes);
}
