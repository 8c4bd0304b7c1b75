import { setImmediate as nextTurn } from 'node:timers/promises';

const LONGEST_TURN_MS = 5;

/** When the event loop's current turn first came by here. There is one event loop in a thread, and so one of these. */
let turnStartedAt: number | undefined;

/** Lets other requests run, if this turn of the event loop has lasted a while. Call it between the steps of long work. */
export function yieldIfBusy(): Promise<void> | undefined {
  const now = performance.now();
  if (turnStartedAt === undefined) {
    turnStartedAt = now;
    setImmediate(() => (turnStartedAt = undefined));
  }
  if (now - turnStartedAt <= LONGEST_TURN_MS) return undefined;
  // Whoever runs next gets a whole turn, or a quick request would wait behind the long one at each of its queries.
  turnStartedAt = undefined;
  return nextTurn();
}

/** Yields a list in parts, and lets other requests run between them. */
export async function* inBatches<Item>(items: readonly Item[], size: number): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    yield items.slice(start, start + size);
    await yieldIfBusy();
  }
}
