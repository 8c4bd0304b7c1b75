import type { CustomerLanguage } from '../../../contract/label';
import { PATHS } from '../../../contract/paths';
import { mailTexts } from '../../../i18n/mail';
import { headlineOf, statusUpdateLines, titleOf } from '../../../i18n/shipment-update';
import { numberOf, routeOf, summaryOf } from '../../../i18n/tracking-facts';
import transaction from '../../../resources/transactions/transaction';
import { keyMaker } from '../../http/link-keys';
import type { Reader } from '../../records/core/reader';
import { readRows } from '../../records/read';
import type { Changes, ComposedMail, MailContent, PendingNotification } from '../mail/outbox';
import { readCompanyName } from '../site/settings';
import { mailFactsOf } from './mail-card';
import { changeName, readNotificationStates, splitState, statusState } from './notifications';
import { ROLES, withParties, type Parties } from './parties';
import { customerUrlOf, shareUrlIn } from './private-link';
import type { Status } from './status-history';
import { decisiveStatuses, isExpected } from './summary';
import { readFacts, trackingOf, type FactsWithParties } from './tracking';

/** Writes the mail that tells an address what has changed on its shipments. */

/** A shipment, and how much of where it stands the mail may tell. */
interface News extends FactsWithParties {
  /** The status that the mail gives as the current one. */
  shown?: Status;
  withSummary: boolean;
}

/** The mail is written when it is due, from the shipments' state then, so a mistake that was corrected is never sent. */
export async function composeNotifications(
  reader: Reader,
  notifications: readonly PendingNotification[],
): Promise<ComposedMail[]> {
  const ids = [...new Set(notifications.map(({ recordId }) => recordId))].sort((a, b) => a - b);
  const states = await readNotificationStates(reader, ids, Date.now());
  const all = await withParties(reader, await readFacts(reader, await readRows(reader, transaction, ids)));

  const outcomes = notifications.map((notification) => {
    const { recordId, address, baseline } = notification;
    const [current, facts] = [states.get(recordId), all.find(({ shipment }) => shipment.id === recordId)];
    if (!facts || !current?.addresses.has(address)) return 'withdrawn';
    if (current.state === baseline) return 'corrected';
    return withoutSilenced(reader, facts, notification, current.state) ?? 'silenced';
  });

  const news = outcomes.filter((each) => typeof each !== 'string');
  const once = ids.flatMap((id) => news.find(({ shipment }) => shipment.id === id) ?? []);
  const mail = await writeMail(reader, notifications[0]?.address ?? '', once);
  return outcomes.map((outcome) => (typeof outcome === 'string' ? outcome : (mail ?? 'withdrawn')));
}

/** Takes out the changes that staff silenced while the mail waited. Returns undefined if that leaves nothing new. */
function withoutSilenced(
  reader: Reader,
  facts: FactsWithParties,
  { baseline, changes }: PendingNotification,
  state: string,
): News | undefined {
  const now = Date.now();
  const statuses = facts.statuses.filter((status) => changes[changeName(status)] !== false);
  const [real, told] = [facts, { ...facts, statuses }].map((each) => summaryOf(trackingOf(reader, each)));
  // The summary as it was before a silenced change would be untrue, so the mail then has none.
  const withSummary = changes[changeName()] !== false && real?.kind === told?.kind && real?.day === told?.day;

  const { current } = decisiveStatuses(facts.statuses, now);
  const shown =
    current && (statuses.includes(current) ? current : stillTrueBehind(current, statuses, changes));

  const before = splitState(baseline);
  const hasNewDay = withSummary && splitState(state).day !== before.day;
  const hasNewStatus =
    shown &&
    statusState(shown.shippment_status_id, shown.shippment_detail_id, shown.port_id) !== before.status;
  return hasNewDay || hasNewStatus ? { ...facts, shown, withSummary } : undefined;
}

/** Behind a silenced status, a mail gives the one that it was queued for, unless that would now mislead. */
function stillTrueBehind(silenced: Status, others: readonly Status[], changes: Changes): Status | undefined {
  const told = others.find((status) => changes[changeName(status)] && !isExpected(status, Date.now()));
  const isStopped = told?.shippment_status_stage === 'held' || told?.shippment_status_stage === 'closed';
  return isStopped || silenced.shippment_status_stage === 'closed' ? undefined : told;
}

/** The party on whose list an address is, if it is on that of only one. */
function ownerOf(address: string, parties: Parties) {
  const [owner, other] = ROLES.map((role) => parties[role]).filter(({ notify_emails }) =>
    notify_emails.includes(address),
  );
  return other ? undefined : owner;
}

async function writeMail(
  reader: Reader,
  address: string,
  news: readonly News[],
): Promise<MailContent | undefined> {
  const [first] = news;
  if (!first) return undefined;
  const { timeZone } = reader;
  const owner = ownerOf(address, first.parties);
  const language: CustomerLanguage = (owner ?? first.parties).language;
  const texts = mailTexts(language);
  const company = await readCompanyName(reader);
  const makeKey = await keyMaker(reader.db);

  const describe = (each: News) => {
    const whole = trackingOf(reader, each, { language });
    const shipment = {
      ...whole,
      status_histories: whole.status_histories.filter(({ id }) => id === each.shown?.id),
    };
    return {
      number: numberOf(shipment),
      title: titleOf(shipment),
      headline: headlineOf(shipment, each),
      lines: statusUpdateLines(shipment, timeZone, each),
      card: { caption: routeOf(shipment), facts: mailFactsOf(shipment, timeZone, each) },
      url: shareUrlIn(reader, makeKey, each, language),
    };
  };

  if (news.length === 1) {
    const { number, title, headline, lines, card, url } = describe(first);
    return {
      language,
      subject: `${number ?? texts.yourShipment}: ${headline}`,
      body: [...lines, '', texts.followAt, url, '', company].join('\n'),
      layout: {
        heading: title,
        intro: card.caption,
        cards: [{ facts: card.facts }],
        button: { label: texts.track, url },
      },
    };
  }

  const listed = news.map(describe);
  const heading = texts.updateOn(listed.length);
  const [headline, differing] = new Set(listed.map((each) => each.headline));
  // The link to a customer's page goes only to the addresses that its weekly report gives it to anyway.
  const isAllOwn = news.every(({ parties }) => ownerOf(address, parties) === owner);
  const page = owner?.weekly_report && isAllOwn ? customerUrlOf(reader, makeKey, owner) : undefined;
  return {
    language,
    subject: differing === undefined ? `${heading}: ${headline}` : heading,
    body: [
      heading,
      ...listed.map(({ lines, url }) => [...lines, url].join('\n')),
      ...(page ? [`${texts.seeAll}:\n${page}`] : []),
      company,
    ].join('\n\n'),
    layout: {
      heading,
      cards: listed.map(({ number, title, url, card }) => ({
        ...card,
        title: { text: number ?? title, url },
      })),
      button: page
        ? { label: texts.seeAll, url: page }
        : { label: texts.trackAny, url: `${reader.site.origin}${PATHS.trackingSearch}?lang=${language}` },
    },
  };
}
