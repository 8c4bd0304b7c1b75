import { sql } from 'kysely';
import type { ReferencesField } from '../../../resources/define/fields/references';
import { editsWithNewValue } from '../core/edit';
import { attachEntries, entriesOf, ownTableName, replaceEntries } from './own-table';
import type { ServerPart } from './server-part';
import { readTargets, shownColumns, selectionError } from './targets';

const linkedIds = (value: unknown) => entriesOf(value).map(({ id }) => Number(id));

/** A `references` field is a many-to-many relation, stored in a link table of its own. */
export const referencesPart: ServerPart<ReferencesField> = {
  columns: () => [],
  ownTable: ({ field }, tableOf) => ({
    columns: [{ name: 'target_id', type: 'integer', notNull: true, target: tableOf(field.target) }],
    indexes: [{ columns: ['target_id'] }],
  }),
  select: () => ({}),

  async load(bound, reader, rows) {
    const { table } = reader.catalogue.get(bound.field.target);
    const ownerIds = rows.map(({ id }) => id);
    const links = await sql<{ owner_id: number }>`
      select link.owner_id, ${shownColumns(reader, bound.field)}
      from ${sql.id(ownTableName(bound))} link join ${sql.id(table)} t on t.id = link.target_id
      where ${reader.dialect.inList(sql`link.owner_id`, ownerIds)} order by t.id`.execute(reader.db);
    attachEntries(bound, rows, links.rows);
  },

  async resolve({ name, field }, writer, edits) {
    const touched = editsWithNewValue(edits, name);
    if (touched.length === 0) return;
    const targetIds = touched.flatMap(({ values }) => linkedIds(values[name]));
    const targets = await readTargets(writer, field, targetIds);
    for (const { before, values, problems } of touched) {
      const ids = linkedIds(values[name]);
      const storedIds = linkedIds(before?.[name]);
      const added = ids.filter((id) => !storedIds.includes(id));
      const problem = added.map((id) => selectionError(field, id, targets.get(id))).find(Boolean);
      if (problem) problems[name] = problem;
      else values[name] = ids.map((id) => targets.get(id)?.shown);
    }
  },

  save(bound, writer, saved) {
    const links = saved.flatMap(({ id, values }) =>
      linkedIds(values[bound.name]).map((target_id) => ({ owner_id: id, target_id })),
    );
    return replaceEntries(bound, writer, saved, links);
  },
};
