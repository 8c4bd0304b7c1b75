import { sql } from 'kysely';
import type { ReferencesField } from '../../../resources/define/fields/references';
import { newValues } from '../core/edit';
import { distribute, entriesOf, ownTableName, replaceEntries } from './own-table';
import type { ServerPart } from './server-part';
import { readTargets, shownColumns, whyNotChosen } from './targets';

const idsOf = (value: unknown) => entriesOf(value).map(({ id }) => Number(id));

export const referencesPart: ServerPart<ReferencesField> = {
  columns: () => [],
  ownTable: ({ field }, tableOf) => ({
    columns: [{ name: 'target_id', type: 'integer', notNull: true, target: tableOf(field.target) }],
    indexes: [{ columns: ['target_id'] }],
  }),
  select: () => ({}),

  async load(slot, reader, rows) {
    const { table } = reader.catalogue.get(slot.field.target);
    const links = await sql<{ owner_id: number }>`
      select link.owner_id, ${shownColumns(reader, slot.field)}
      from ${sql.id(ownTableName(slot))} link join ${sql.id(table)} t on t.id = link.target_id
      where ${reader.dialect.among(
        sql`link.owner_id`,
        rows.map(({ id }) => id),
      )}
      order by t.id`.execute(reader.db);
    distribute(slot, rows, links.rows);
  },

  async resolve({ name, field }, writer, edits) {
    const touched = newValues(edits, name);
    if (touched.length === 0) return;
    const targets = await readTargets(
      writer,
      field,
      touched.flatMap(({ values }) => idsOf(values[name])),
    );
    for (const { before, values, problems } of touched) {
      const [ids, kept] = [idsOf(values[name]), idsOf(before?.[name])];
      const added = ids.filter((id) => !kept.includes(id));
      const refusal = added.map((id) => whyNotChosen(field, id, targets.get(id))).find(Boolean);
      if (refusal) problems[name] = refusal;
      else values[name] = ids.map((id) => targets.get(id)?.shown);
    }
  },

  save: (slot, writer, saved) =>
    replaceEntries(
      slot,
      writer,
      saved,
      saved.flatMap(({ id, values }) =>
        idsOf(values[slot.name]).map((target_id) => ({ owner_id: id, target_id })),
      ),
    ),
};
