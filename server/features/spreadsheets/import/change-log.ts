import type { Values } from '../../../../resources/define/fields/field-type';
import { fieldOf, ownedChildren, type Resource } from '../../../../resources/define/resource';
import { appendRows } from '../../../db/insert-rows';
import type { SystemTables } from '../../../db/system-tables';
import type { Edit } from '../../../records/core/edit';
import type { Writer } from '../../../records/core/reader';
import { restoredValue } from '../../../records/fields';
import { recordEvent } from '../../../records/history';

type Change = Omit<SystemTables['import_change'], 'id' | 'import_id' | 'exported_version' | 'is_undone'>;

/** Collects every save that an import causes, its rules' included, so that the import can be undone. */
export class ChangeLog {
  /** The version that each row with an ID was exported at, by the id of its record. */
  readonly exportedVersions = new Map<number, number>();
  private readonly changes: Change[] = [];
  private readonly children: Resource[];

  constructor(
    private readonly writer: Writer,
    private readonly resource: Resource,
  ) {
    this.children = ownedChildren(writer.catalogue, resource);
  }

  add(saved: Resource, edits: readonly Edit[]): void {
    const rowKey =
      saved.table === this.resource.table ? 'id' : this.children.includes(saved) && saved.parent?.field;
    for (const { before, values, changed } of edits) {
      const oldValues = (row: Values) =>
        [...changed].map((name) => [name, restoredValue(fieldOf(saved, name), row[name])]);
      this.changes.push({
        resource: saved.table,
        record_id: Number(values.id),
        row_id: rowKey ? Number(values[rowKey]) : null,
        from_version: Number(before?.version ?? 0),
        version: Number(before?.version ?? 0) + 1,
        before: before && JSON.stringify(Object.fromEntries(oldValues(before))),
      });
    }
  }

  /** Writes the import's entry in the history, and its changes. The entry's id is the `import_id`, which is returned. */
  async store(summary: { file: string; created: number; updated: number }): Promise<number> {
    const { writer, resource } = this;
    const counts = Object.entries(summary).map(([name, to]) => [name, { to }]);
    const import_id = await recordEvent(writer, 'import', resource.table, null, Object.fromEntries(counts));
    const rows = this.changes.map((change) => {
      const exported = change.resource === resource.table && this.exportedVersions.get(change.record_id);
      return { ...change, import_id, exported_version: exported || null, is_undone: 0 };
    });
    await appendRows(writer, 'import_change', rows);
    return import_id;
  }
}
