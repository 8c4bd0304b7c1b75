/** Recognises the errors of the file system, SQLite and PostgreSQL that are no fault of Haluan's or of a caller's. */

/** SHMSIZE means that SQLite's index file cannot grow. */
const DISK_FULL = /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100)$/;
const NETWORK = /^(ECONN(REFUSED|RESET|ABORTED)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** A connection was ended or refused, a statement or a lock timed out, or the server has become a replica. */
const DATABASE_DOWN = /^(08...|57P0[1235]|57014|53300|55P03|25P03|25006|SQLITE_BUSY.*)$/;
const CONNECTION_LOST =
  /^(Connection terminated|Client (has encountered a connection|was closed)|timeout exceeded when|Query read timeout)/;

type Failure = Partial<Pick<NodeJS.ErrnoException, 'code' | 'message' | 'cause'>>;

export function isDiskFull({ code = '', cause }: Failure): boolean {
  return DISK_FULL.test(code) || (cause instanceof Error && isDiskFull(cause));
}

export function isDatabaseDown({ code = '', message = '' }: Failure): boolean {
  return NETWORK.test(code) || DATABASE_DOWN.test(code) || CONNECTION_LOST.test(message);
}
