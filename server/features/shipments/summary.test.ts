import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addDays, daysBetween } from '../../../contract/calendar-day';
import { dayIn } from '../../../contract/instant';
import { HOUR_MS, inDays, inMs } from '../../clock';
import { withMail } from '../../testing/mail-server';
import { addStatus, createParties, createShipment, keyOf } from '../../testing/shipments';
import { enterCase, linesOfCase, SUMMARY_CASES } from '../../testing/summary-cases';
import { ownServer, sharedServer } from '../../testing/test-server';
import { applyDueStatuses } from './progress';
import { summarise } from './summary';

const server = sharedServer();
const track = (id) => server.visitor.read('public/tracking', { id });
const show = ({ id }, { admin } = server) => admin.read(`transaction/show/${id}`);
const today = () => dayIn(new Date(), 'Asia/Jakarta');
const markOf = (progress) => ({ null: 'none', 0: 'origin', 1: 'end' })[progress] ?? 'between';

describe('the worked cases', () => {
  test.each(SUMMARY_CASES)('$name', async (worked) => {
    const { id } = await enterCase(server.admin, worked, { bl: worked.name });
    const answer = await track(worked.name);

    expect(answer.summary).toMatchObject(worked.summary);
    expect(markOf(answer.summary.progress)).toBe(worked.mark);
    expect(answer.matches).toMatchObject([{ status: worked.status }]);
    expect(answer.status_histories.find(({ is_expected }) => is_expected)?.status).toBe(worked.expected);
    for (const text of worked.untold ?? []) expect(JSON.stringify(answer)).not.toContain(text);
    expect(await show({ id })).toMatchObject({
      current_status_name: worked.status,
      arrived_on: answer.arrived_on,
    });
  });

  test('are told the same by mail', async () => {
    const { admin, deliver } = await withMail();
    for (const [at, worked] of SUMMARY_CASES.entries())
      await enterCase(admin, worked, { bl: `CASE-${at}`, notify_emails: [`case${at}@example.com`] });
    const mails = await deliver();

    for (const [at, worked] of SUMMARY_CASES.entries()) {
      const { headers, body } = mails.find(({ to }) => to[0] === `case${at}@example.com`);
      const [title, status, ...rest] = body.split('\n\n')[0].split('\n');
      expect(headers).toContain(`Subject: CASE-${at}: ${worked.subject}`);
      expect([title, status, ...rest]).toEqual([
        `Shipment CASE-${at}`,
        expect.stringContaining(`Status: ${worked.status}`),
        ...linesOfCase(worked),
      ]);
    }
  });
});

test('a shipment is late from the day after its ETA, and a status counts from an hour before its time', () => {
  const schedule = { etd: '2026-12-01', eta: '2026-12-20', plan: '2026-12-20', reason: null };
  const arrival = {
    date: '2026-12-21T08:00:00+07:00',
    port_time_zone: null,
    shippment_status_stage: 'arrived',
  };
  const kindAt = (time) =>
    summarise(schedule, [arrival], {
      now: Date.parse(`${time}+07:00`),
      timeZone: 'Asia/Jakarta',
      recordsDepartures: true,
    }).kind;
  const times = ['2026-12-20T23:59', '2026-12-21T00:00', '2026-12-21T06:59', '2026-12-21T07:00'];
  expect(times.map(kindAt)).toEqual(['estimated', 'overdue', 'overdue', 'arrived']);
});

test('a shipment to Los Angeles is not late while its ETA is still today there', async () => {
  vi.setSystemTime('2026-03-10T12:00-07:00');
  onTestFinished(() => vi.useRealTimers());
  const { admin, visitor } = await ownServer();
  const destination_port_id = (await admin.named('port', 'Los Angeles')).id;
  await createShipment(admin, { bl: 'WEST', eta: '2026-03-10', destination_port_id, publish: 1 });
  const kind = async () => (await visitor.read('public/tracking', { id: 'WEST' })).summary.kind;
  expect(await kind()).toBe('estimated');
  vi.setSystemTime('2026-03-11T00:00-07:00');
  expect(await kind()).toBe('overdue');
});

test('a saved change is marked as a correction once, however often that is asked', async () => {
  const { admin } = server;
  const shipment = await createShipment(admin, { bl: 'MARKED', eta: '2127-01-19', publish: 1 });
  await admin.update('transaction', shipment.id, { eta: '2128-01-22', eta_reason: 'Typhoon' });
  await admin.update('transaction', shipment.id, { eta: '2127-01-22' });
  const mark = () =>
    admin.post(`transaction/mark_eta_correction/${shipment.id}`, { from: '2128-01-22', to: '2127-01-22' });

  expect([(await mark()).status, (await mark()).status]).toEqual([200, 409]);
  expect(await track('MARKED')).toMatchObject({
    summary: { days_late: 3, reason: 'Typhoon' },
    eta_history: [{ from: '2127-01-19', to: '2127-01-22' }],
  });
});

test('an expected status counts once its time has come, for the customer and in the lists', async () => {
  const shipment = await createShipment(server.admin, { bl: 'DUE SOON', publish: 1 });
  await addStatus(server.admin, shipment, 'Cancelled', inMs(3 * HOUR_MS));
  expect(await show(shipment)).toMatchObject({ current_status_id: null, closed_on: null });

  vi.setSystemTime(Date.now() + 3 * HOUR_MS);
  onTestFinished(() => vi.useRealTimers());
  expect((await track('DUE SOON')).summary.kind).toBe('ended');
  await applyDueStatuses(server.haluan.records);
  expect(await show(shipment)).toMatchObject({
    current_status_name: 'Cancelled',
    closed_on: today(),
    version: 1,
  });
});

test("a company's own closing statuses are deliveries by their milestone, or else by needing an address", async () => {
  const kinds = [
    [{ name: 'Collected', milestone: 'delivered' }, 'delivered'],
    [{ name: 'Diterima', is_delivery: 1 }, 'delivered'],
    [{ name: 'Returned', is_delivery: 1, milestone: 'cancelled' }, 'ended'],
    [{ name: 'Written Off' }, 'ended'],
  ];
  for (const [input, kind] of kinds) {
    await server.admin.create('shippment_status', { ...input, stage: 'closed' });
    const shipment = await createShipment(server.admin, { bl: input.name, publish: 1 });
    await addStatus(server.admin, shipment, input.name, inDays(-1), {
      consignee_address_id: shipment.consignee_address_id,
    });
    expect([input.name, (await track(input.name)).summary.kind]).toEqual([input.name, kind]);
  }
});

test('without any status that marks a departure, the mark goes by the calendar', async () => {
  const { admin, visitor } = await ownServer();
  await createShipment(admin, {
    bl: 'HALFWAY',
    etd: addDays(today(), -50),
    eta: addDays(today(), 50),
    publish: 1,
  });
  const progress = async () => (await visitor.read('public/tracking', { id: 'HALFWAY' })).summary.progress;
  expect(await progress()).toBe(0);
  for (const name of ['Departed', 'Transshipment'])
    await admin.update('shippment_status', (await admin.named('shippment_status', name)).id, {
      milestone: null,
    });
  expect(await progress()).toBeCloseTo(0.5, 1);
});

test("stored days follow a port's corrected zone, and the company's", async () => {
  const own = await ownServer();
  const shipment = await createShipment(own.admin);
  const port = await own.admin.create('port', { name: 'Long Beach' });
  await addStatus(own.admin, shipment, 'Arrived', '2026-01-20T18:00Z', { port_id: port.id });
  await addStatus(own.admin, shipment, 'Cancelled', '2026-01-22T18:00Z');
  expect(await show(shipment, own)).toMatchObject({ arrived_on: '2026-01-21', closed_on: '2026-01-23' });

  await own.admin.update('port', port.id, { time_zone: 'America/Los_Angeles' });
  await own.start({ env: { TIME_ZONE: 'Europe/Amsterdam' } });
  expect(await show(shipment, own)).toMatchObject({ arrived_on: '2026-01-20', closed_on: '2026-01-22' });
});

test('a deleted shipment comes back with its plan, and staff keep the changes from before publishing', async () => {
  const { admin } = server;
  const shipment = await createShipment(admin, { bl: 'RETURNS', eta: '2128-01-19' });
  await admin.update('transaction', shipment.id, { eta: '2127-01-19', publish: 1 });
  await admin.post('transaction/bulk_eta', { ids: [shipment.id], eta: '2127-02-22', eta_reason: 'Rolled' });
  await admin.post('transaction/bulk_eta', { ids: [shipment.id], eta: '2127-01-22', eta_is_correction: 1 });
  await admin.delete(`transaction/delete/${shipment.id}`);
  const { result } = await admin.read('audit/datatables', { resource: 'transaction', action: 'delete' });
  await admin.post(`audit/restore/${result[0].id}`);

  expect(await track('RETURNS')).toMatchObject({
    summary: { days_late: 3, reason: 'Rolled' },
    eta_history: [{ from: '2127-01-19', to: '2127-01-22' }],
  });
  expect((await show(shipment)).eta_history).toMatchObject([
    { before_publishing: 0 },
    { from: '2128-01-19', before_publishing: 1 },
  ]);
});

test('whatever happens to a shipment, its summary agrees with the history beneath it', async () => {
  // The clock stands still, so that every run meets the same days.
  const base = '2026-03-10';
  vi.setSystemTime(`${base}T12:00+07:00`);
  onTestFinished(() => vi.useRealTimers());
  const own = await ownServer();
  const { admin, visitor } = own;
  const [parties, kinds, ports] = [
    await createParties(admin),
    await admin.read('shippment_status'),
    await admin.read('port'),
  ];

  const someDay = fc.integer({ min: -20, max: 20 }).map((days) => addDays(base, days));
  const step = fc.oneof(
    fc.record({
      status: fc.constantFrom(...kinds.map(({ id }) => id)),
      port: fc.option(fc.constantFrom(...ports.map(({ id }) => id))),
      hours: fc.integer({ min: -300, max: 60 }),
    }),
    fc.record({
      eta: someDay,
      eta_reason: fc.option(fc.constantFrom('Storm', 'Strike')),
      eta_is_correction: fc.constantFrom(0, 0, 1),
    }),
    fc.record({ publish: fc.constantFrom(0, 1) }),
  );
  const seen = new Set();

  async function check(eta, publish, steps) {
    const { id } = await admin.create('transaction', { ...parties, etd: addDays(base, -20), eta, publish });
    for (const { status, port, hours, ...change } of [...steps, { publish: 1 }]) {
      if (!status) await admin.update('transaction', id, change);
      else {
        await admin.create('transaction_status', {
          transaction_id: id,
          shippment_status_id: status,
          port_id: port,
          date: inMs(hours * HOUR_MS),
          consignee_address_id: parties.consignee_address,
        });
      }
    }
    const row = await show({ id }, own);
    const answer = await visitor.read('public/tracking', { key: keyOf(row) });
    expectConsistent(answer, kinds, base);
    expect(row).toMatchObject({ arrived_on: answer.arrived_on, first_eta: answer.first_eta });
    seen.add(answer.summary.kind);
  }

  await fc.assert(fc.asyncProperty(someDay, fc.constantFrom(0, 1), fc.array(step, { maxLength: 8 }), check), {
    seed: 12,
    numRuns: 80,
  });
  expect(seen.size).toBe(5);
});

/** Reads a tracking answer as a customer would: only by the lines that its page shows. */
function expectConsistent(
  { summary, status_histories, eta, eta_history, first_eta, time_zone },
  kinds,
  today,
) {
  const history = status_histories.map((entry) => ({
    ...kinds.find(({ name }) => name === entry.status),
    isFuture: Date.parse(entry.date) > Date.now() + HOUR_MS,
    isExpected: entry.is_expected === 1,
    day: new Date(entry.date).toLocaleDateString('sv', { timeZone: entry.time_zone ?? time_zone }),
  }));
  for (const { isFuture, isExpected } of history) expect(isExpected).toBe(isFuture);
  const happened = history.filter(({ isFuture }) => !isFuture);
  const [current] = happened;
  const arrival = happened.findLast(({ stage }) => stage === 'arrived');

  // The changes that are shown lead from the plan to the ETA without a gap.
  expect([eta, ...eta_history.map(({ from }) => from)]).toEqual([
    ...eta_history.map(({ to }) => to),
    first_eta,
  ]);

  if (current?.stage === 'closed') {
    expect(summary).toMatchObject(
      current.name === 'Delivered'
        ? {
            kind: 'delivered',
            day: current.day,
            days_late: arrival ? daysBetween(first_eta, arrival.day) : null,
          }
        : { kind: 'ended', day: null, days_late: null },
    );
  } else {
    const day = arrival?.day ?? eta;
    const kind = arrival ? 'arrived' : eta < today ? 'overdue' : 'estimated';
    expect(summary).toMatchObject({ kind, day, days_late: daysBetween(first_eta, day) });
  }

  expect(summary.reason).toBe(summary.days_late > 0 && eta > first_eta ? eta_history[0].reason : null);
  expect(summary.progress === 1).toBe(Boolean(arrival) || summary.kind === 'delivered');
  if (!arrival && current?.stage !== 'closed')
    expect(summary.progress > 0).toBe(happened.some(({ milestone }) => milestone === 'departed'));
}
