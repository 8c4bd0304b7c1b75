import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { isObject, type Envelope } from '../../contract/envelope';
import { inBatches } from '../event-loop';

const BATCH = 250;
const LONG = 1_000;

/** Returns an envelope's JSON as a stream if it holds a long list, which would keep others waiting if written at once. */
export function streamIfLong({ message, data }: Envelope<unknown>): Readable | undefined {
  const rows: unknown = isObject(data) ? data.result : data;
  if (!Array.isArray(rows) || rows.length <= LONG) return undefined;
  const mark = randomUUID();
  const [head, tail] = JSON.stringify({
    message,
    data: isObject(data) ? { ...data, result: mark } : mark,
  }).split(`"${mark}"`);

  async function* parts(list: readonly unknown[]) {
    let before = `${head}[`;
    for await (const batch of inBatches(list, BATCH)) {
      yield before + JSON.stringify(batch).slice(1, -1);
      before = ',';
    }
    yield `]${tail}`;
  }
  return Readable.from(parts(rows), { objectMode: false });
}
