import type { FastifyInstance } from 'fastify';
import type { Config } from '../config';
import type { Database } from '../db/database';
import type { TableDefinitions } from '../db/define-table';
import type { FileStore } from '../files/file-store';
import type { Route } from '../http/route';
import type { Log } from '../log';
import type { Reader } from '../records/core/reader';
import type { Rules } from '../records/core/rules';
import type { Records } from '../records/records';

/** What a folder in `features/` hands to the application. Its `index.ts` exports one, and `app/features.ts` lists it. */
export interface Feature {
  /** Its tables that belong to no resource. */
  tables?: TableDefinitions;
  rules?: readonly Rules[];
  /** Its calls under `/api`, made with `implement`. */
  routes?(services: Services, runJob: RunJob): Route[];
  /** Adds the addresses outside `/api`. `clientDir` holds the built site and admin. */
  pages?(site: FastifyInstance, reader: Reader, clientDir: string): Promise<void>;
  scheduledJobs?(services: Services, runJob: RunJob): ScheduledJob[];
  workerJobs?: readonly WorkerJob[];
}

/** What the application has opened. A function names the ones that it needs, with `Pick`. */
export interface Services {
  config: Config;
  log: Log;
  database: Database;
  records: Records;
  files: FileStore;
}

/** Work that is repeated while the server runs. Every process does it, so it has to be safe when several do. */
export interface ScheduledJob {
  /** Completes "Could not …" in the log. */
  name: string;
  everyMs: number;
  /** The first run waits a little, so that the first requests after a start come before it. */
  isHousekeeping?: boolean;
  /** It erases what has expired, so it is left out while the clock is in doubt. */
  erases?: boolean;
  /** A server that stops does not wait for it. */
  isSkippedAtShutdown?: boolean;
  /** If it returns true, there is more to do and it runs again at once. */
  run(): Promise<unknown>;
}

/** Long work, which gets a thread of its own. Its input, events and result are copied between the threads. */
export interface WorkerJob<Input = unknown, Event = unknown, Result = unknown> {
  name: string;
  /** How many may run at once. The rest wait. */
  concurrency: number;
  heapMb: number;
  /** Which of the configured timeouts ends it. */
  timeout: 'import' | 'backup';
  /** The job waits for each `emit`, and ends if one fails. */
  run(services: Services, input: Input, emit: (event: Event) => Promise<void>): Promise<Result>;
}

export type RunJob = <Input, Event, Result>(
  job: WorkerJob<Input, Event, Result>,
  input: Input,
  onEvent?: (event: Event) => Promise<void>,
) => Promise<Result>;
