import { Worker } from 'node:worker_threads';
import type { Phrase } from '../../i18n/server/phrase';
import type { Config } from '../config';
import { Deadline, throwIfCallerHasGone, waitFor } from '../deadline';
import type { RunJob, Services, WorkerJob } from '../features/feature';
import { createQueue, type Queue } from '../queue';
import { Refusal } from '../refusal';

export interface WorkerData {
  config: Config;
  name: string;
  input: unknown;
}

/** A message from a worker. The pool answers each event with whether the job may continue. */
export type WorkerMessage<Event = unknown, Result = unknown> =
  { event: Event } | { result: Result } | { refusal: { status: number; phrase: Phrase; message: string } };

type StartJob = <Input, Event, Result>(
  job: WorkerJob<Input, Event, Result>,
  input: Input,
  onEvent: (event: Event) => Promise<void>,
) => { result: Promise<Result>; stop?(): void };

/** Runs each job in a thread of its own, with its own connections, so that no request waits for it. */
export function workerPool(workerFile: URL, config: Config): RunJob {
  return inTurns(config, ({ name, heapMb }, input, onEvent) => {
    const workerData: WorkerData = { config, name, input };
    const resourceLimits = { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: 48 };
    const worker = new Worker(workerFile, { workerData, resourceLimits });
    return { result: resultOf(worker, name, onEvent), stop: () => void worker.terminate() };
  });
}

/** Runs jobs in the calling thread. Tests use it, because a worker needs the built server. */
export function inProcessRunner(services: Services): RunJob {
  return inTurns(services.config, (job, input, onEvent) => ({ result: job.run(services, input, onEvent) }));
}

/** A job waits for its turn within its caller's deadline, and then gets its own. It ends if its caller goes. */
function inTurns(config: Config, start: StartJob): RunJob {
  const queues = new Map<string, Queue>();

  return (job, input, onEvent) => {
    const enqueue = queues.get(job.name) ?? createQueue(`${job.name}s`, job.concurrency);
    queues.set(job.name, enqueue);

    return enqueue(() => {
      const deadline = jobDeadline(config, job.timeout, Deadline.current().hasCallerGone);
      return deadline.run(() => {
        const { result, stop } = start(job, input, async (event) => {
          deadline.run(throwIfCallerHasGone);
          await onEvent?.(event);
        });
        return waitFor(
          { name: `the ${job.name} to finish`, message: 'tookTooLong', isWork: true },
          () => result,
          stop,
        );
      });
    });
  };
}

/** A job may take long, but each answer that it waits for may take no longer than a request does. */
export function jobDeadline(
  { timeoutMs }: Config,
  kind: WorkerJob['timeout'],
  hasCallerGone?: () => boolean,
): Deadline {
  return new Deadline(timeoutMs[kind], { answerMs: timeoutMs.request, hasCallerGone });
}

function resultOf<Event, Result>(worker: Worker, name: string, onEvent: (event: Event) => Promise<void>) {
  return new Promise<Result>((resolve, reject) => {
    worker.on('message', (message: WorkerMessage<Event, Result>) => {
      if ('result' in message) resolve(message.result);
      else if ('refusal' in message) {
        const { status, phrase, message: cause } = message.refusal;
        reject(Object.assign(new Refusal(status, phrase.key, phrase.values), { message: cause }));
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
}
