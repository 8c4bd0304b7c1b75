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
  let unanswered: Promise<unknown>[] = [];

  async function after<Result>(answer: Promise<Result>): Promise<Result> {
    const earlier = unanswered;
    // The earlier error is the cause. A query after it only says that the transaction is aborted, and a commit rolls back.
    answer.catch(() => undefined);
    for (const change of earlier) await change;
    if (unanswered === earlier) unanswered = [];
    return answer;
  }

  const run: RunQuery = async (query) => {
    const answer = send(query);
    if (!hasNoResult(query) || unanswered.length >= MAX_UNANSWERED) return after(answer);
    answer.catch(() => undefined);
    unanswered = [...unanswered, answer];
    return { rows: [] };
  };

  return { run, after };
}
