import { describe, expect, test } from 'vitest';
import { addStatus, createShipment, inDays, keyOf } from '../../testing/shipments';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const portId = async (port) =>
  (typeof port === 'string'
    ? await server.admin.named('port', port)
    : await server.admin.create('port', port)
  ).id;

/** A shipment that left 10 days ago and is due in 10. Each status is its name, its day from today, and its port. */
async function shipmentOf(from, to, statuses = []) {
  const ports = { origin_port_id: await portId(from), destination_port_id: await portId(to) };
  const shipment = await createShipment(server.admin, {
    ...ports,
    publish: 1,
    etd: inDays(-10),
    eta: inDays(10),
  });
  for (const [name, day, port] of statuses)
    await addStatus(server.admin, shipment, name, `${inDays(day)}T00:00`, {
      port_id: port && (await portId(port)),
    });
  return shipment;
}

const fetchMap = (shipment) => server.visitor.raw('GET', `public/tracking/map?key=${keyOf(shipment)}`);

async function mapOf(from, to, statuses?) {
  const svg = await (await fetchMap(await shipmentOf(from, to, statuses))).text();
  const pairs = (pattern) => [...svg.matchAll(pattern)].map(([, x, y]) => [Number(x), Number(y)]);
  return {
    svg,
    /** The origin, the destination, and then the others. */
    ports: pairs(/<circle cx="([\d.]+)" cy="([\d.]+)" r="[46]"/g),
    mark: pairs(/id="mark" transform="translate\(([\d.]+),([\d.]+)/g)[0],
    line: /points="([^"]+)"/.exec(svg)[1].split(' '),
    land: /<path d="([^"]*)"/.exec(svg)[1],
  };
}

const distance = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);

describe('the map', () => {
  test('crosses the date line the short way, with land and without anything from outside', async () => {
    const { svg, ports, land } = await mapOf('Yokohama', 'Los Angeles');
    expect(ports.map(([x]) => Math.round(x))).toEqual([64, 416]);
    expect(land.length).toBeGreaterThan(3_000);
    expect(svg).toContain('Schematic route');
    expect(svg.replace('http://www.w3.org/2000/svg', '')).not.toMatch(/http|<script|href|NaN/);
  });

  test('keeps two ports 50 km apart clear of each other, on their coast', async () => {
    const { ports, land } = await mapOf('Tanjung Priok', { name: 'Near', latitude: -6.1, longitude: 107.33 });
    expect(distance(...ports)).toBeGreaterThan(60);
    expect(land).not.toBe('');
  });

  test.each([
    ['one port twice', 'Surabaya', 'Surabaya'],
    [
      'the poles',
      { name: 'North', latitude: 90, longitude: 180 },
      { name: 'South', latitude: -90, longitude: -180 },
    ],
    ['the equator at Greenwich', { name: 'Zero', latitude: 0, longitude: 0 }, 'Hamburg'],
  ])('can be drawn for %s', async (_name, from, to) => {
    const { svg, ports } = await mapOf(from, to, [['Departed', -10]]);
    expect(ports).toHaveLength(2);
    expect(svg).not.toMatch(/NaN|Infinity/);
  });

  test("keeps a port's name as text", async () => {
    const { svg } = await mapOf('Surabaya', { name: '<b>&"Dobo"', latitude: -5.76, longitude: 134.22 });
    expect(svg).toContain('>&lt;b&gt;&amp;&quot;Dobo&quot;</text>');
  });

  test('is missing without both positions, and gone with the link', async () => {
    const [without, unpublished] = [
      await shipmentOf('Surabaya', { name: 'Nowhere' }),
      await shipmentOf('Surabaya', 'Ambon'),
    ];
    const hasMap = async (shipment) =>
      (await server.visitor.read('public/tracking', { key: keyOf(shipment) })).has_map;
    expect([await hasMap(without), await hasMap(unpublished)]).toEqual([0, 1]);
    await server.admin.update('transaction', unpublished.id, { publish: 0 });
    expect([(await fetchMap(without)).status, (await fetchMap(unpublished)).status]).toEqual([404, 404]);
    expect((await server.admin.post('port/store', { name: 'Half', latitude: 1 })).data).toHaveProperty(
      'longitude',
    );
  });

  test('leads through a hub, but not through a depot before the departure', async () => {
    const { ports, line } = await mapOf('Tanjung Priok', 'Busan', [
      ['Cargo Received', -12, 'Semarang'],
      ['Departed', -10],
      ['Transshipment', -5, 'Singapore'],
    ]);
    expect(ports.map((port) => line.includes(port.join()))).toEqual([true, true, true, false]);
  });
});

test.each([
  ['at the origin until it departs', [['Booking Confirmed', -12]], 0],
  [
    'at the destination once it has arrived',
    [
      ['Departed', -10],
      ['Arrived', -1, 'Rotterdam'],
    ],
    1,
  ],
  [
    'at the hub where it is today, although half of its time is over',
    [
      ['Departed', -10],
      ['Transshipment', 0, 'Singapore'],
    ],
    2,
  ],
  [
    'at the hub where it is held',
    [
      ['Departed', -10],
      ['On Hold', -6, 'Singapore'],
    ],
    2,
  ],
  [
    'nowhere after a cancellation',
    [
      ['Departed', -10],
      ['Cancelled', -1],
    ],
    undefined,
  ],
])('the mark is %s', async (_name, statuses, port) => {
  const { mark, ports } = await mapOf('Tanjung Priok', 'Rotterdam', statuses);
  expect(mark).toEqual(ports[port]);
});

test.each([
  [[], ['Departed', 'Arrived', 'Delivered']],
  [
    [
      ['Departed', -10],
      ['On Hold', -2],
    ],
    ['Arrived', 'Delivered'],
  ],
  [
    [
      ['Departed', -10],
      ['Arrived', 5],
    ],
    ['Delivered'],
  ],
  [[['Import Customs', -1]], ['Delivered']],
  [[['Cancelled', -1]], []],
])('after %j, the steps to come are %j', async (statuses, expected) => {
  const key = keyOf(await shipmentOf('Surabaya', 'Ambon', statuses));
  expect(
    (await server.visitor.read('public/tracking', { key })).steps_to_come.map(({ status }) => status),
  ).toEqual(expected);
});
