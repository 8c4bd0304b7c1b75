import { destination, pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';
import type { Config } from './config';

export type Log = Logger;

/** Logs one JSON object a line to standard error. Standard output is kept for what a person should read. */
export function createLog(level: Config['logLevel'], stream: DestinationStream = destination(2)): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // A driver's error also carries the values of the row that it refused, so only these parts are kept.
      serializers: {
        err: ({ name, message, code, stack }: NodeJS.ErrnoException) => ({ name, message, code, stack }),
      },
    },
    stream,
  );
}
