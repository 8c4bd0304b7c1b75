import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { loadCatalogue } from '../../resources';
import { Deadline } from '../deadline';
import { createLog } from '../log';
import { Refusal, StartupError, Unavailable } from '../refusal';
import { FEATURES } from './features';
import { openStorage } from './storage';
import { jobDeadline, type WorkerData, type WorkerMessage } from './worker-pool';

/** The entry point of a worker thread. It runs the one job that `worker-pool.ts` started it for. */
if (!parentPort) throw new Error('This file runs only as a worker.');
const port = parentPort;
const post = (message: WorkerMessage) => port.postMessage(message);

const { config, name, input }: WorkerData = workerData;
const job = FEATURES.flatMap(({ workerJobs = [] }) => workerJobs).find((each) => each.name === name);
if (!job) throw new Error(`No feature lists the job "${name}" in its workerJobs.`);

async function emit(event: unknown): Promise<void> {
  post({ event });
  const [mayContinue] = await once(port, 'message');
  if (!mayContinue) throw new Refusal(400, 'cancelled');
}

try {
  const storage = await new Deadline(config.timeoutMs.request)
    .run(() => openStorage(config, createLog(config.logLevel), loadCatalogue()))
    .catch((error: unknown) => {
      throw error instanceof StartupError ? new Unavailable('databaseDown', error.message) : error;
    });
  await jobDeadline(config, job.timeout)
    .run(async () => post({ result: await job.run(storage, input, emit) }))
    .finally(() => storage.database.close());
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  post({ refusal: { status: error.status, phrase: error.phrase, message: error.message } });
}
