import { formatDay, addDays, startOfWeek } from '../../../contract/calendar-day';
import { dayIn, toZonedIso } from '../../../contract/instant';
import { mailTexts } from '../../../i18n/mail';
import { statusUpdateLines, titleOf } from '../../../i18n/shipment-update';
import { numberOf, routeOf } from '../../../i18n/tracking-facts';
import { readLedger, writeLedger } from '../../db/ledger';
import { keyMaker, newLinkVersion } from '../../http/link-keys';
import { SYSTEM } from '../../records/core/actor';
import type { Reader } from '../../records/core/reader';
import type { Records } from '../../records/records';
import { queueNotification, type ComposedMail, type PendingNotification } from '../mail/outbox';
import { mailTables } from '../mail/tables';
import { mailFactsOf } from '../shipments/mail-card';
import { PARTY_RESOURCES, readParties, ROLES, type Party, type Role } from '../shipments/parties';
import { customerUrlOf } from '../shipments/private-link';
import { shipmentTables } from '../shipments/tables';
import { readCompanyName } from '../site/settings';
import { setLinkVersion } from './link';
import { countShipments, readShipments, shipmentIds } from './list';

/** Queues and writes the weekly report. Its entries in the outbox have the week's Monday as their `baseline`. */

const [MORNING_FROM, MORNING_UNTIL] = ['07:00', '12:00'];
const LEDGER_KEY = 'weekly reports queued';
/** Mail programs cut a longer mail short. */
const MOST_LISTED = 50;
const OPEN = { show: 'open' } as const;

/** Queues the reports on Monday morning. A server that was off all that morning makes up for it until Tuesday night. */
export async function queueWeeklyReports({ reader, write }: Records, now = new Date()): Promise<void> {
  const clock = toZonedIso(now, reader.timeZone);
  const monday = startOfWeek(dayIn(now, reader.timeZone));
  if (clock < `${monday}T${MORNING_FROM}` || clock >= addDays(monday, 2)) return;
  const hasRun = (await readLedger(reader.db, 'clock')).get(LEDGER_KEY) === Date.parse(monday);
  if (hasRun && (clock >= `${monday}T${MORNING_UNTIL}` || (await stillToReport(reader, monday)).length === 0))
    return;

  // Writes run one at a time across all processes, so a second process finds the entries of the first.
  await write(SYSTEM, async (writer) => {
    for (const { party, addresses } of await stillToReport(writer, monday)) {
      if (party.link_version === null) await setLinkVersion(writer, party, newLinkVersion());
      const about = { resource: PARTY_RESOURCES[party.role], recordId: party.id, baseline: monday };
      for (const address of addresses) await queueNotification(writer, { ...about, address }, 0);
    }
    await writeLedger(writer.db, 'clock', LEDGER_KEY, Date.parse(monday));
  });
}

/** Returns the customers who want the report and have something open, each with the addresses that have none this week. */
async function stillToReport(reader: Reader, monday: string) {
  const due: { party: Party; addresses: string[] }[] = [];
  for (const role of ROLES) {
    const entries = await mailTables(reader.db)
      .selectFrom('outbox')
      .select(['record_id', 'address'])
      .where('resource', '=', role)
      .where('baseline', '=', monday)
      .execute();
    const queued = new Set(entries.map(({ record_id, address }) => `${record_id} ${address}`));
    const wanting = await shipmentTables(reader.db)
      .selectFrom(role)
      .select('id')
      .where('weekly_report', '=', 1)
      .execute();
    for (const party of await readParties(
      reader,
      role,
      wanting.map(({ id }) => id),
    )) {
      const addresses = party.notify_emails.filter((address) => !queued.has(`${party.id} ${address}`));
      if (addresses.length > 0 && (await countShipments(reader, party, OPEN)).open > 0)
        due.push({ party, addresses });
    }
  }
  return due;
}

export async function composeWeeklyReport(
  reader: Reader,
  role: Role,
  { recordId, address }: PendingNotification,
): Promise<ComposedMail> {
  const [customer] = await readParties(reader, role, [recordId]);
  if (!customer?.weekly_report || !customer.notify_emails.includes(address)) return 'withdrawn';
  const url = customerUrlOf(reader, await keyMaker(reader.db), customer);
  const { open } = await countShipments(reader, customer, OPEN);
  if (!url || open === 0) return 'withdrawn';

  const { language, name } = customer;
  const { timeZone } = reader;
  const texts = mailTexts(language);
  const ids = await shipmentIds(reader, customer, OPEN, { open, limit: MOST_LISTED });
  const listed = (await readShipments(reader, customer, ids, language)).map((shipment) => {
    const po = shipment.po_numbers.length > 0 && `PO: ${shipment.po_numbers.join(', ')}`;
    return { shipment, caption: [po, routeOf(shipment)].filter(Boolean).join(' · ') };
  });
  const heading = `${texts.weeklyReport}: ${texts.openShipments(open)}`;
  const intro = texts.asOf(name, formatDay(dayIn(new Date(), timeZone), language));
  const closing = open > listed.length ? texts.andMore(open - listed.length) : undefined;

  const paragraphs = listed.map(({ shipment, caption }) =>
    statusUpdateLines(shipment, timeZone).toSpliced(1, 0, caption).filter(Boolean).join('\n'),
  );
  return {
    language,
    subject: `${texts.weeklyReport}, ${name}: ${texts.openShipments(open)}`,
    body: [
      `${heading}\n${intro}`,
      ...paragraphs,
      closing,
      `${texts.seeAll}:\n${url}`,
      await readCompanyName(reader),
    ]
      .filter(Boolean)
      .join('\n\n'),
    layout: {
      heading,
      intro,
      cards: listed.map(({ shipment, caption }) => ({
        title: { text: numberOf(shipment) ?? titleOf(shipment), url: shipment.share_url },
        caption,
        facts: mailFactsOf(shipment, timeZone),
      })),
      closing,
      button: { label: texts.seeAll, url },
    },
  };
}
