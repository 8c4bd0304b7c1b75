import { pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';
import type { Config } from './config';

export type Log = Logger;

const MAX_UNWRITTEN_BYTES = 16 * 1024 * 1024;

const ignore = () => undefined;

/** Drops the lines that cannot be written, since a full disk or a stalled reader must not stop the server. */
function standardError(): DestinationStream {
  const { stderr } = process;
  stderr.off('error', ignore).on('error', ignore);
  return { write: (line) => stderr.writableLength < MAX_UNWRITTEN_BYTES && stderr.write(line) };
}

/** Logs one JSON object a line to standard error. Standard output is kept for what a person should read. */
export function createLog(level: Config['logLevel'], stream: DestinationStream = standardError()): Log {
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
