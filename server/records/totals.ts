import Big from 'big.js';
import { sql } from 'kysely';
import { amountOf } from '../../resources/define/fields';
import { padded } from '../../resources/define/fields/decimal';
import { fieldOf, type Resource } from '../../resources/define/resource';
import { Refusal } from '../refusal';
import type { Reader } from './core/reader';
import { ownColumn } from './fields/plain';
import { select, type Selection } from './selection';

type Totals = Record<string, string | null>;

/** Adds up amounts over all selected records. A computed field's total is null where there are too many to compute. */
export async function totalsOf(
  reader: Reader,
  resource: Resource,
  selection: Selection,
  names: readonly string[],
): Promise<Totals> {
  const stored = names.filter((name) => !fieldOf(resource, name).compute);
  const none = Object.fromEntries(names.map((name) => [name, null]));
  const totals = await addUp(reader, resource, selection, names).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.phrase.key === 'tooManyToCompute')) throw error;
    return addUp(reader, resource, selection, stored);
  });
  return { ...none, ...totals };
}

async function addUp(
  reader: Reader,
  resource: Resource,
  selection: Selection,
  names: readonly string[],
): Promise<Totals> {
  if (names.length === 0) return {};
  const { source, db } = await select(reader, resource, selection, names);
  const sums = names.map((name) => sql`${reader.dialect.sumInParts(ownColumn(name))} as ${sql.id(name)}`);
  const [row] = (await sql<Totals>`select ${sql.join(sums)} from ${source}`.execute(db)).rows;

  return Object.fromEntries(
    names.map((name) => {
      const total = (row?.[name] ?? '0').split(' ').reduce((sum, part) => sum.plus(part), Big(0));
      return [name, padded(total, amountOf(fieldOf(resource, name)) ?? {})];
    }),
  );
}
