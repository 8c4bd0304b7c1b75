import { sql } from 'kysely';
import { displayId } from '../../../../contract/display-id';
import { phrase, type Phrase } from '../../../../i18n/server/phrase';
import { ownedChildren } from '../../../../resources/define/resource';
import type { Row } from '../../../../resources/define/row';
import type { Writer } from '../../../records/core/reader';
import { readRows } from '../../../records/read';
import { byResource, isOwnRecord, type Saved, type Unit } from './units';

/**
 * Reads the units' records as they are now, and says for each unit that somebody has touched since the import why it has
 * to stay. A record that the import created and somebody has deleted is in nobody's way.
 */
export async function findTouched(writer: Writer, units: readonly Unit[]) {
  const rows = new Map<Saved, Row>();
  const reasons = new Map<Unit, Phrase>();
  const all = units.flatMap((unit) => unit.saved.map((saved) => ({ unit, saved, resource: saved.resource })));

  for (const [resource, items] of byResource(all)) {
    const stored = await readRows(
      writer,
      resource,
      items.map(({ saved }) => saved.id),
    );
    const byId = new Map(stored.map((row) => [row.id, row]));
    for (const { unit, saved } of items) {
      const row = byId.get(saved.id);
      if (row) rows.set(saved, row);
      if (!row && saved.before) reasons.set(unit, phrase('deletedSinceImport'));
      if (row && saved.to === 0) reasons.set(unit, phrase('laterEntryInHistory'));
      if (!row || [0, row.version].includes(saved.to)) continue;
      const values = {
        user: row.updated_by ?? phrase('system'),
        at: { instant: row.updated_at, timeZone: writer.timeZone },
      };
      const child = { ...values, resource: resource.label, id: displayId(resource.idPrefix, row.id) };
      reasons.set(
        unit,
        isOwnRecord(unit, saved)
          ? phrase('changedSinceImport', values)
          : phrase('childChangedSinceImport', child),
      );
    }

    // Deleting a record would take along what it owns, such as a status that staff have added to a shipment.
    const created = new Map(
      items.flatMap(({ unit, saved }) => (saved.before ? [] : [[saved.id, unit] as const])),
    );
    for (const child of created.size > 0 ? ownedChildren(writer.catalogue, resource) : []) {
      const parent = sql.id(child.parent?.field ?? '');
      const owned = await sql<{
        id: number;
        parent: number;
      }>`select id, ${parent} as parent from ${sql.id(child.table)}
        where ${writer.dialect.inList(parent, [...created.keys()])}`.execute(writer.db);
      for (const { id, parent } of owned.rows) {
        const unit = created.get(parent);
        if (
          !unit ||
          reasons.has(unit) ||
          unit.saved.some((saved) => saved.resource === child && saved.id === id)
        )
          continue;
        reasons.set(
          unit,
          phrase('hasOtherChild', { resource: child.label, id: displayId(child.idPrefix, id) }),
        );
      }
    }
  }
  return { rows, reasons };
}
