import { AsyncLocalStorage } from 'node:async_hooks';
import type { PhraseKey } from '../i18n/server/phrase';
import { Refusal, Unavailable } from './refusal';

export const DEFAULT_TIMEOUT_SECONDS = 25;

const running = new AsyncLocalStorage<Deadline>();

interface DeadlineOptions {
  /** How long one answer or lock is waited for. With it, a long job soon notices a connection that has gone silent. */
  answerMs?: number;
  hasCallerGone?(): boolean;
}

/** The time by which a request or a job has to be done. It holds for every `waitFor` under `run`, however deep. */
export class Deadline {
  #endsAt: number;

  readonly answerMs: number;
  readonly hasCallerGone: () => boolean;

  /** `ms` is the time from now. No single wait is ever longer, even after `extend`. */
  constructor(
    readonly ms: number,
    { answerMs = ms, hasCallerGone = () => false }: DeadlineOptions = {},
  ) {
    this.answerMs = answerMs;
    this.hasCallerGone = hasCallerGone;
    // This clock is not moved when the machine's is.
    this.#endsAt = performance.now() + ms;
  }

  /** Returns the deadline of the running code. Code that has none gets the default for each wait. */
  static current(): Deadline {
    return running.getStore() ?? new Deadline(DEFAULT_TIMEOUT_SECONDS * 1000);
  }

  get msLeft(): number {
    return Math.min(this.ms, this.#endsAt - performance.now());
  }

  get msLeftForAnswer(): number {
    return Math.min(this.answerMs, this.msLeft);
  }

  /** Moves the deadline back. With `Infinity`, the work may take any time, and only each of its waits is limited. */
  extend(ms: number): this {
    this.#endsAt += ms;
    return this;
  }

  run<Result>(work: () => Result): Result {
    return running.run(this, work);
  }
}

/** Returns a deadline for something that the running code does, which ends no later than its own. */
export function innerDeadline(ms: number, options: DeadlineOptions = {}): Deadline {
  const outer = running.getStore();
  const deadline = new Deadline(ms, {
    answerMs: options.answerMs ?? outer?.answerMs,
    hasCallerGone: () => Boolean(options.hasCallerGone?.() || outer?.hasCallerGone()),
  });
  return deadline.extend(Math.min(0, (outer?.msLeft ?? ms) - ms));
}

/** What is waited for: its name in the log, and what the caller is told when the time is up. */
export interface Awaited {
  name: string;
  message: PhraseKey;
  /** It is a whole piece of work, and not one answer. */
  isWork?: boolean;
}

/** Waits until the current deadline at most, and then fails with a 503. `onTimeout` cleans up what was started. */
export async function waitFor<Result>(
  { name, message, isWork }: Awaited,
  start: () => Promise<Result>,
  onTimeout?: () => void,
): Promise<Result> {
  const deadline = Deadline.current();
  const msLeft = isWork ? deadline.msLeft : deadline.msLeftForAnswer;
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Result>((resolve, reject) => {
    const giveUp = () => {
      reject(new Unavailable(message, `The time ran out while waiting for ${name}.`));
      onTimeout?.();
    };
    if (msLeft <= 0) return giveUp();
    timer = setTimeout(giveUp, msLeft);
    start().then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

/** Drops work that nobody waits for any more, so that a save which its user gave up on is not stored later. */
export function throwIfCallerHasGone(): void {
  if (running.getStore()?.hasCallerGone()) throw new Refusal(400, 'cancelled');
}
