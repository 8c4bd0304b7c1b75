import { sql } from 'kysely';
import { INDONESIAN_NAMES } from '../../../resources/shipping/parts/indonesian-names';
import { POSITIONS } from '../../../resources/shipping/parts/positions';
import type { Db } from '../../db/database';
import type { Step } from '../../db/upgrade/steps';

const NAMED_FOR_CUSTOMERS = ['shippment_status', 'shippment_detail', 'shippment_method', 'cargo_type'];

/** These steps upgrade format 1 to format 2. They use no schema, but the table and column names of that time. */
export const FORMAT_2_STEPS: readonly Step[] = [
  {
    id: 'status-milestone',
    addField: {
      resource: 'shippment_status',
      field: 'milestone',
      as: { type: 'choice', label: '', choices: {} },
    },
  },
  { id: 'starter-milestones', run: setStarterMilestones },
  {
    id: 'shipment-was-published',
    addField: {
      resource: 'transaction',
      field: 'was_published',
      as: { type: 'toggle', label: '', default: 1 },
    },
  },
  {
    id: 'eta-change-before-publishing',
    addField: {
      resource: 'transaction__eta_history',
      field: 'before_publishing',
      as: { type: 'toggle', label: '' },
    },
  },
  { id: 'plan-at-first-publication', run: countPlansFromPublication },
  {
    id: 'status-keeps-hold',
    addField: { resource: 'shippment_status', field: 'keeps_hold', as: { type: 'toggle', label: '' } },
  },
  { id: 'starter-keeps-hold', run: switchOnForStarters('keeps_hold', ['export_customs', 'import_customs']) },
  {
    id: 'port-other-names',
    addField: { resource: 'port', field: 'other_names', as: { type: 'text', label: '' } },
  },
  { id: 'starter-other-names', run: setStarterOtherNames },
  {
    id: 'status-is-exception',
    addField: { resource: 'shippment_status', field: 'is_exception', as: { type: 'toggle', label: '' } },
  },
  { id: 'starter-exceptions', run: switchOnForStarters('is_exception', ['rolled', 'transshipment']) },
  ...NAMED_FOR_CUSTOMERS.map((resource): Step => ({
    id: `${resource}-name-indonesian`,
    addField: { resource, field: 'name_indonesian', as: { type: 'text', label: '' } },
  })),
  { id: 'starter-indonesian-names', run: setIndonesianNames },
  ...['latitude', 'longitude'].map((field): Step => ({
    id: `port-${field}`,
    addField: { resource: 'port', field, as: { type: 'decimal', label: '' } },
  })),
  { id: 'starter-positions', run: setPositions },
];

/** A starter is found by the key that it was seeded under, so one that staff have renamed is found too. */
const isStarter = (table: string, key: string) =>
  sql`id in (select value from ledger where kind = 'seed' and key = ${`${table}:${key}`})`;

async function setStarterMilestones(db: Db): Promise<void> {
  const milestones = {
    departed: 'departed',
    transshipment: 'departed',
    delivered: 'delivered',
    cancelled: 'cancelled',
  };
  for (const [key, milestone] of Object.entries(milestones)) {
    await sql`update shippment_status set milestone = ${milestone}, milestone__folded = ${milestone}
      where ${isStarter('shippment_status', key)}`.execute(db);
  }
}

function switchOnForStarters(column: string, statusKeys: readonly string[]) {
  return async (db: Db) => {
    for (const key of statusKeys) {
      await sql`update shippment_status set ${sql.id(column)} = 1
        where ${isStarter('shippment_status', key)}`.execute(db);
    }
  };
}

async function setStarterOtherNames(db: Db): Promise<void> {
  const otherNames = {
    IDTPP: 'Jakarta, Tg. Priok, Tg Priok, IDJKT',
    IDSUB: 'Tanjung Perak, Tg. Perak, Tg Perak',
    IDSRG: 'Tanjung Emas, Tg. Emas, Tg Emas',
    CNSHG: 'CNSHA',
    CNNBG: 'CNNGB',
  };
  for (const [key, names] of Object.entries(otherNames)) {
    await sql`update port set other_names = ${names}, other_names__folded = ${names.toLowerCase()}
      where ${isStarter('port', key)}`.execute(db);
  }
}

/** It goes by the English name, since a starter that staff have renamed may mean something else now. */
async function setIndonesianNames(db: Db): Promise<void> {
  for (const table of NAMED_FOR_CUSTOMERS) {
    for (const [english, name] of Object.entries(INDONESIAN_NAMES)) {
      await sql`update ${sql.id(table)} set name_indonesian = ${name}, name_indonesian__folded = ${name.toLowerCase()}
        where name__folded = ${english.toLowerCase()}`.execute(db);
    }
  }
}

async function setPositions(db: Db): Promise<void> {
  for (const [code, [latitude, longitude]] of Object.entries(POSITIONS)) {
    await sql`update port set latitude = ${latitude.toFixed(6)}, longitude = ${longitude.toFixed(6)}
      where code__folded = ${code.toLowerCase()}`.execute(db);
  }
}

/** Format 1 counted delays from the first ETA that was typed. The history says when each shipment was first published. */
async function countPlansFromPublication(db: Db): Promise<void> {
  const switches = sql`audit where resource = 'transaction' and action = 'update' and changes like '%"is_publish":{%'`;
  await sql`update "transaction" set was_published = 0
    where is_publish = 0 and not exists (select 1 from ${switches} and record_id = "transaction".id)`.execute(
    db,
  );

  // A shipment whose first switch turned publishing off was published from the start.
  await sql`update transaction__eta_history as change set before_publishing = 1
    where owner_id in (select id from "transaction" where was_published = 0) or exists (
      select 1 from audit first_switch
      where first_switch.id = (select min(id) from ${switches} and record_id = change.owner_id)
        and first_switch.changes like '%"is_publish":{"from":0%' and first_switch.at >= change.at
    )`.execute(db);

  // Entries are stored newest first.
  await sql`update "transaction" as t set first_eta = (
      select "to" from transaction__eta_history where owner_id = t.id and before_publishing = 1 order by id limit 1
    )
    where was_published = 1 and id in (select owner_id from transaction__eta_history where before_publishing = 1)`.execute(
    db,
  );
}
