import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Phrase } from '../../i18n/server/phrase';
import type { Config } from '../config';
import { Refusal } from '../refusal';
import type { Emit, InputOf, JobName, ResultOf, RunJob } from './worker-jobs';

export interface Assignment<Name extends JobName = JobName> {
  config: Config;
  name: Name;
  input: InputOf<Name>;
}

/** An event is answered with whether the job may go on. */
export type WorkerMessage<Name extends JobName = JobName> =
  | { event: Parameters<Emit<Name>>[0] }
  | { result: ResultOf<Name> }
  | { refusal: { status: number; phrase: Phrase } };

/** How many run at once; the rest wait. Imports write, and so would take turns anyway. */
const AT_ONCE: Record<JobName, number> = { backup: 1, export: 3, import: 1 };

/** The heap of each, in MB. A small one is swept sooner, which is what keeps an export's memory flat. */
const HEAP: Record<JobName, number> = { backup: 512, export: 128, import: 1_024 };

/** Runs each job in a thread of its own, with its own connections, so that no request waits for it. */
export function workerPool(workerFile: URL, config: Config): RunJob {
  const queues = new Map(Object.entries(AT_ONCE).map(([name, count]) => [name, pLimit(count)]));

  function run<Name extends JobName>(name: Name, input: InputOf<Name>, emit: Emit<Name>) {
    const workerData: Assignment<Name> = { config, name, input };
    const resourceLimits = { maxOldGenerationSizeMb: HEAP[name], maxYoungGenerationSizeMb: 16 };
    const worker = new Worker(workerFile, { workerData, resourceLimits });

    return new Promise<ResultOf<Name>>((resolve, reject) => {
      worker.on('message', (message: WorkerMessage<Name>) => {
        if ('result' in message) resolve(message.result);
        else if ('refusal' in message) {
          const { status, phrase } = message.refusal;
          reject(new Refusal(status, phrase.key, phrase.values));
        } else {
          emit(message.event).then(
            () => worker.postMessage(true),
            () => worker.postMessage(false),
          );
        }
      });
      worker.on('error', reject).on('exit', () => reject(new Error(`The ${name} ended without a result.`)));
      // A server that is told to stop does not wait for it. What it has not committed is undone.
      worker.unref();
    });
  }

  return (name, input, emit) => queues.get(name)?.(() => run(name, input, emit)) ?? run(name, input, emit);
}
