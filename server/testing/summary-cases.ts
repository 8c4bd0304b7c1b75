import { addDays, formatDay } from '../../contract/calendar-day';
import { dayIn } from '../../contract/instant';
import { addStatus, createShipment } from './shipments';

/**
 * What a customer expects to be told, case by case. The API and the mail are tested against this table in
 * `summary.test.ts`, and the page, the WhatsApp text and the print in `e2e/summary.spec.ts`.
 * Days are counted from today.
 */

const TODAY = dayIn(new Date(), 'Asia/Jakarta');
const day = (days) => addDays(TODAY, days);
const shown = (days) => formatDay(day(days));

const change = (input) => (admin, shipment) => admin.update('transaction', shipment.id, input);
const moveEta = (days, eta_reason?) => change({ eta: day(days), eta_reason });
const correctEta = (days) => change({ eta: day(days), eta_is_correction: 1 });
const publish = (isOn = 1) => change({ publish: isOn });
const status =
  (name, days, port?, time = '10:00+07:00') =>
  async (admin, shipment) =>
    addStatus(admin, shipment, name, `${day(days)}T${time}`, {
      port_id: port && (await admin.named('port', port)).id,
      consignee_address_id: shipment.consignee_address_id,
    });
const deleteStatus = (name) => async (admin, shipment) => {
  const { status_histories } = await admin.read(`transaction/show/${shipment.id}`);
  await admin.delete(`transaction_status/delete/${status_histories.find((each) => each.status === name).id}`);
};

const departed = status('Departed', -20);
const booked = status('Booking Confirmed', -25);

/** `mark` is where the route is drawn. `line` is the summary in a mail, a chat and a print; `card` is it on the page. */
export const SUMMARY_CASES = [
  {
    name: 'delayed, and then early after all',
    eta: -8,
    steps: [departed, moveEta(-1, 'Typhoon'), status('Arrived', -9)],
    status: 'Arrived',
    summary: { kind: 'arrived', day: day(-9), days_late: -1, reason: null },
    mark: 'end',
    subject: `Arrived ${shown(-9)}`,
    line: `Arrived: ${shown(-9)}, 1 day earlier than planned`,
    card: ['Arrived', shown(-9), '1 day earlier than planned'],
  },
  {
    name: 'later than its second ETA',
    eta: -12,
    steps: [departed, moveEta(-10, 'Congestion'), status('Arrived', -3), status('Import Customs', -2)],
    status: 'Import Customs',
    summary: { kind: 'arrived', day: day(-3), days_late: 9, reason: 'Congestion' },
    mark: 'end',
    subject: `Import Customs, Arrived ${shown(-3)}`,
    line: `Arrived: ${shown(-3)}, 9 days later than planned`,
    card: ['Arrived', shown(-3), '9 days later than planned'],
  },
  {
    name: 'moved forward, and then late',
    eta: -8,
    steps: [departed, moveEta(-10, 'An earlier vessel'), status('Arrived', -6)],
    status: 'Arrived',
    summary: { kind: 'arrived', day: day(-6), days_late: 2, reason: null },
    mark: 'end',
    subject: `Arrived ${shown(-6)}`,
    line: `Arrived: ${shown(-6)}, 2 days later than planned`,
    card: ['Arrived', shown(-6), '2 days later than planned'],
  },
  {
    name: 'delivered with no arrival on record',
    eta: 5,
    steps: [departed, moveEta(7, 'Typhoon'), status('Delivered', -2)],
    status: 'Delivered',
    summary: { kind: 'delivered', day: day(-2), days_late: null, reason: null },
    mark: 'end',
    subject: `Delivered ${shown(-2)}`,
    line: `Delivered: ${shown(-2)}`,
    card: ['Delivered', shown(-2)],
  },
  {
    name: 'delivered after a late arrival',
    eta: -8,
    steps: [departed, status('Delivered', -2), status('Arrived', -6)],
    status: 'Delivered',
    summary: { kind: 'delivered', day: day(-2), days_late: 2, reason: null },
    mark: 'end',
    subject: `Delivered ${shown(-2)}`,
    line: `Delivered: ${shown(-2)}, arrived 2 days later than planned`,
    card: ['Delivered', shown(-2), 'Arrived 2 days later than planned'],
  },
  {
    name: 'cancelled',
    eta: 5,
    steps: [booked, moveEta(8, 'Rolled over'), status('Cancelled', -2)],
    status: 'Cancelled',
    summary: { kind: 'ended', day: null, days_late: null, reason: null },
    mark: 'none',
    subject: 'Cancelled',
    line: 'This shipment is closed',
    card: ['Shipment', 'Closed', 'No further update is expected.'],
  },
  {
    name: 'cancelled by mistake, and undone',
    eta: 5,
    steps: [departed, status('Cancelled', -2), deleteStatus('Cancelled')],
    status: 'Departed',
    summary: { kind: 'estimated', day: day(5), days_late: 0, reason: null },
    mark: 'between',
    subject: `Departed, ETA ${shown(5)}`,
    line: `ETA: ${shown(5)}`,
    card: ['Estimated arrival', shown(5)],
  },
  {
    name: 'arrived at Los Angeles, when it was the next day in Jakarta',
    eta: -5,
    steps: [departed, status('Arrived', -5, 'Los Angeles', '10:00-08:00')],
    status: 'Arrived',
    summary: { kind: 'arrived', day: day(-5), days_late: 0, reason: null },
    mark: 'end',
    subject: `Arrived ${shown(-5)}`,
    line: `Arrived: ${shown(-5)}`,
    card: ['Arrived', shown(-5)],
  },
  {
    name: 'delayed, with a reason',
    eta: 5,
    steps: [departed, moveEta(8, 'Typhoon')],
    status: 'Departed',
    summary: { kind: 'estimated', day: day(8), days_late: 3, reason: 'Typhoon' },
    mark: 'between',
    subject: `Departed, ETA ${shown(8)}`,
    line: `ETA: ${shown(8)}, 3 days later than planned`,
    card: ['Estimated arrival', shown(8), '3 days later than planned'],
  },
  {
    name: 'delayed a second time, with no reason',
    eta: 5,
    steps: [departed, moveEta(8, 'Typhoon'), moveEta(10)],
    status: 'Departed',
    summary: { kind: 'estimated', day: day(10), days_late: 5, reason: null },
    mark: 'between',
    subject: `Departed, ETA ${shown(10)}`,
    line: `ETA: ${shown(10)}, 5 days later than planned`,
    card: ['Estimated arrival', shown(10), '5 days later than planned'],
  },
  {
    name: 'the wrong year, corrected before publishing',
    eta: 375,
    isDraft: true,
    steps: [moveEta(10, 'Typing error'), publish(), departed],
    status: 'Departed',
    summary: { kind: 'estimated', day: day(10), days_late: 0, reason: null },
    mark: 'between',
    subject: `Departed, ETA ${shown(10)}`,
    line: `ETA: ${shown(10)}`,
    card: ['Estimated arrival', shown(10)],
    untold: [shown(375), day(375), 'Typing error'],
  },
  {
    name: 'the wrong year, corrected after publishing, twice over',
    eta: 375,
    steps: [departed, correctEta(10), correctEta(10)],
    status: 'Departed',
    summary: { kind: 'estimated', day: day(10), days_late: 0, reason: null },
    mark: 'between',
    subject: `Departed, ETA ${shown(10)}`,
    line: `ETA: ${shown(10)}`,
    card: ['Estimated arrival', shown(10)],
    untold: [shown(375), day(375)],
  },
  {
    name: 'a real delay, typed with the wrong year and corrected',
    eta: 5,
    steps: [departed, moveEta(373, 'Typhoon'), correctEta(8)],
    status: 'Departed',
    summary: { kind: 'estimated', day: day(8), days_late: 3, reason: 'Typhoon' },
    mark: 'between',
    subject: `Departed, ETA ${shown(8)}`,
    line: `ETA: ${shown(8)}, 3 days later than planned`,
    card: ['Estimated arrival', shown(8), '3 days later than planned'],
    untold: [shown(373), day(373)],
  },
  {
    name: 'delayed while it was taken off the website',
    eta: 5,
    steps: [publish(0), moveEta(8), publish(), departed],
    status: 'Departed',
    summary: { kind: 'estimated', day: day(8), days_late: 3, reason: null },
    mark: 'between',
    subject: `Departed, ETA ${shown(8)}`,
    line: `ETA: ${shown(8)}, 3 days later than planned`,
    card: ['Estimated arrival', shown(8), '3 days later than planned'],
  },
  {
    name: 'rolled, and still at the origin',
    eta: 5,
    steps: [status('Rolled', -19, 'Tanjung Priok')],
    status: 'Rolled',
    summary: { kind: 'estimated', day: day(5), days_late: 0, reason: null },
    mark: 'origin',
    subject: `Rolled, ETA ${shown(5)}`,
    line: `ETA: ${shown(5)}`,
    card: ['Estimated arrival', shown(5)],
  },
  {
    name: 'an arrival dated next month',
    eta: 28,
    steps: [departed, status('Arrived', 30)],
    status: 'Departed',
    summary: { kind: 'estimated', day: day(28), days_late: 0, reason: null },
    mark: 'between',
    subject: `Departed, ETA ${shown(28)}`,
    line: `ETA: ${shown(28)}`,
    card: ['Estimated arrival', shown(28)],
    expected: 'Arrived',
  },
  {
    name: 'ten days past the ETA',
    eta: -10,
    steps: [departed],
    status: 'Departed',
    summary: { kind: 'overdue', day: day(-10), days_late: 0, reason: null },
    mark: 'between',
    subject: 'Departed, Running late',
    line: `Running late: it was due on ${shown(-10)}, and a new date is awaited`,
    card: ['Arrival', 'Running late', `It was due on ${shown(-10)}, and a new date is awaited.`],
  },
  {
    name: 'past an ETA that had been moved forward',
    eta: -3,
    steps: [departed, moveEta(-6, 'An earlier vessel')],
    status: 'Departed',
    summary: { kind: 'overdue', day: day(-6), days_late: -3, reason: null },
    mark: 'between',
    subject: 'Departed, Running late',
    line: `Running late: it was due on ${shown(-6)}, and a new date is awaited`,
    card: ['Arrival', 'Running late', `It was due on ${shown(-6)}, and a new date is awaited.`],
  },
];

/** Enters a case as staff would. */
export async function enterCase(admin, { eta, isDraft, steps }, input) {
  const shipment = await createShipment(admin, {
    etd: day(-20),
    eta: day(eta),
    origin_port_id: 1,
    destination_port_id: (await admin.named('port', 'Los Angeles')).id,
    publish: isDraft ? 0 : 1,
    ...input,
  });
  for (const step of steps) await step(admin, shipment);
  return shipment;
}

/** The lines of a mail or a chat message that follow the status. */
export const linesOfCase = ({ line, summary }) => [
  line,
  ...(summary.reason ? [`Reason: ${summary.reason}`] : []),
];
