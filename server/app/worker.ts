import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { loadCatalogue } from '../../resources';
import { createLog } from '../log';
import { Refusal } from '../refusal';
import { openStorage } from './storage';
import type { Assignment, WorkerMessage } from './worker-pool';
import { inProcessRunner } from './worker-jobs';

/** The thread of one job. */
if (!parentPort) throw new Error('This file runs only as a worker.');
const port = parentPort;
const post = (message: WorkerMessage) => port.postMessage(message);

const { config, name, input }: Assignment = workerData;
const storage = await openStorage(config, createLog(config.logLevel), loadCatalogue());
try {
  const result = await inProcessRunner(storage)(name, input, async (event) => {
    post({ event });
    const [mayGoOn] = await once(port, 'message');
    if (!mayGoOn) throw new Refusal(400, 'cancelled');
  });
  post({ result });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  post({ refusal: { status: error.status, phrase: error.phrase } });
} finally {
  await storage.database.close();
}
