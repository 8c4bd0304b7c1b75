import type { Query, RunQuery } from './kysely-over';

/** More changes than this are waited for, so that an import cannot fill the memory with those that are on their way. */
const MAX_UNANSWERED = 20;

const hasNoResult = ({ sql, isPrepared }: Query) =>
  isPrepared && /^\s*(insert|update|delete) /.test(sql) && !/\sreturning\s/.test(sql);

/**
 * Lets a transaction go on while its changes are on their way, since a round trip takes longer than most statements.
 * PostgreSQL runs them in order. If one fails, the next query that is waited for, or the commit, fails with its error.
 */
export function unawaitedChanges(send: RunQuery) {
  const unanswered: Promise<unknown>[] = [];

  /** Waits for the changes so far. The first failure is the cause: later ones only say that the transaction is aborted. */
  async function settle(): Promise<void> {
    for (const change of unanswered.splice(0)) await change;
  }

  const run: RunQuery = async (query) => {
    const answer = send(query);
    answer.catch(() => undefined);
    if (hasNoResult(query) && unanswered.length < MAX_UNANSWERED) {
      unanswered.push(answer);
      return { rows: [] };
    }
    await settle();
    return answer;
  };

  return { run, settle };
}
