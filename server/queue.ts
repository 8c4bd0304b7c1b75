import pLimit from 'p-limit';
import { throwIfCallerHasGone, waitFor } from './deadline';

export type Queue = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Runs so much work at a time, in order. Work is dropped if its deadline passes or its caller goes before its turn. */
export function createQueue(name: string, concurrency: number): Queue {
  const limit = pLimit(concurrency);

  return async (work) => {
    let endTurn = () => {};
    const ended = new Promise<void>((resolve) => (endTurn = resolve));
    const takeTurn = () => new Promise<void>((begin) => void limit(() => (begin(), ended)));
    try {
      await waitFor({ name: `a turn in the queue of ${name}`, message: 'busy', isWork: true }, takeTurn);
      throwIfCallerHasGone();
      return await work();
    } finally {
      endTurn();
    }
  };
}
