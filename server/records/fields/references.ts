import { sql } from 'kysely';
import type { ReferencesField } from '../../../resources/define/fields/references';
import { newValues } from '../core/edit';
import { attachEntries, entriesOf, ownTableName, replaceEntries } from './own-table';
import type { ServerPart } from './server-part';
import { readTargets, shownColumns, selectionError } from './targets';

const linkedIds = (value: unknown) => entriesOf(value).map(({ id }) => Number(id));

export const referencesPart: ServerPart<ReferencesField> = {
  columns: () => [],
  ownTable: ({ field }, tableOf) => ({
    columns: [{ name: 'target_id', type: 'integer', notNull: true, target: tableOf(field.target) }],
    indexes: [{ columns: ['target_id'] }],
  }),
  select: () => ({}),

  async load(bound, reader, rows) {
    const { table } = reader.catalogue.get(bound.field.target);
    const links = await sql<{ owner_id: number }>`
      select link.owner_id, ${shownColumns(reader, bound.field)}
      from ${sql.id(ownTableName(bound))} link join ${sql.id(table)} t on t.id = link.target_id
      where ${reader.dialect.inList(
        sql`link.owner_id`,
        rows.map(({ id }) => id),
      )}
      order by t.id`.execute(reader.db);
    attachEntries(bound, rows, links.rows);
  },

  async resolve({ name, field }, writer, edits) {
    const touched = newValues(edits, name);
    if (touched.length === 0) return;
    const targets = await readTargets(
      writer,
      field,
      touched.flatMap(({ values }) => linkedIds(values[name])),
    );
    for (const { before, values, problems } of touched) {
      const [ids, kept] = [linkedIds(values[name]), linkedIds(before?.[name])];
      const added = ids.filter((id) => !kept.includes(id));
      const refusal = added.map((id) => selectionError(field, id, targets.get(id))).find(Boolean);
      if (refusal) problems[name] = refusal;
      else values[name] = ids.map((id) => targets.get(id)?.shown);
    }
  },

  save: (bound, writer, saved) =>
    replaceEntries(
      bound,
      writer,
      saved,
      saved.flatMap(({ id, values }) =>
        linkedIds(values[bound.name]).map((target_id) => ({ owner_id: id, target_id })),
      ),
    ),
};
