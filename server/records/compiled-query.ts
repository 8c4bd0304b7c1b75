import type { Compilable } from 'kysely';
import { prepared } from '../db/kysely-over';
import type { Reader } from './core/reader';

/** No stored text has this character, so it cannot begin a query's own constant. */
const PLACEHOLDER = '\0';

/**
 * Runs a query that is built and compiled only once for its `name`, for small reads where building would cost as much as
 * the read itself. `build` gets placeholders, which each run replaces with its own `values`. No rows are cached.
 */
export async function runCompiledOnce<Row, Values extends Record<string, string | number>>(
  reader: Reader,
  name: string,
  values: Values,
  build: (placeholders: Values) => Compilable<Row>,
): Promise<Row[]> {
  const query = reader.remember(runCompiledOnce, name, () => {
    const placeholders = Object.keys(values).map((key) => [key, PLACEHOLDER + key]);
    return build(Object.fromEntries(placeholders)).compile();
  });
  const parameters = query.parameters.map((each) =>
    typeof each === 'string' && each.startsWith(PLACEHOLDER) ? values[each.slice(1)] : each,
  );
  return (await reader.db.executeQuery<Row>(prepared(query, parameters))).rows;
}
