import { Worker } from 'node:worker_threads';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Phrase } from '../../i18n/server/phrase';
import type { Config } from '../config';
import type { RunJob, Services, WorkerJob } from '../features/feature';
import { Refusal } from '../refusal';

export interface WorkerData {
  config: Config;
  name: string;
  input: unknown;
}

/** A message from a worker. The pool answers each event with whether the job may continue. */
export type WorkerMessage<Event = unknown, Result = unknown> =
  { event: Event } | { result: Result } | { refusal: { status: number; phrase: Phrase } };

/** Runs each job in a thread of its own, with its own connections, so that no request waits for it. */
export function workerPool(workerFile: URL, config: Config): RunJob {
  const queues = new Map<string, LimitFunction>();

  return <Input, Event, Result>(
    { name, concurrency, heapMb }: WorkerJob<Input, Event, Result>,
    input: Input,
    onEvent: (event: Event) => Promise<void> = async () => undefined,
  ) => {
    const run = () =>
      new Promise<Result>((resolve, reject) => {
        const workerData: WorkerData = { config, name, input };
        const resourceLimits = { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: 16 };
        const worker = new Worker(workerFile, { workerData, resourceLimits });
        worker.on('message', (message: WorkerMessage<Event, Result>) => {
          if ('result' in message) resolve(message.result);
          else if ('refusal' in message) {
            const { status, phrase } = message.refusal;
            reject(new Refusal(status, phrase.key, phrase.values));
          } else {
            onEvent(message.event).then(
              () => worker.postMessage(true),
              () => worker.postMessage(false),
            );
          }
        });
        worker.on('error', reject).on('exit', () => reject(new Error(`The ${name} ended without a result.`)));
        // A stopping server does not wait for the job. Whatever the job has not committed is rolled back.
        worker.unref();
      });

    const queue = queues.get(name) ?? pLimit(concurrency);
    queues.set(name, queue);
    return queue(run);
  };
}

/** Runs jobs in the calling thread. Tests use it, because a worker needs the built server. */
export function inProcessRunner(services: Services): RunJob {
  return (job, input, onEvent = async () => undefined) => job.run(services, input, onEvent);
}
