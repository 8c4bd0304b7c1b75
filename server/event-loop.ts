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
  return now - turnStartedAt > LONGEST_TURN_MS ? nextTurn() : undefined;
}
