import type { EmailsField } from '../../../resources/define/fields/emails';
import type { ServerPart } from './server-part';
import { foldedPart } from './text';

/** One text, since no address holds a comma. */
export const emailsPart: ServerPart<EmailsField> = {
  ...foldedPart,
  columns: (name, field) => foldedPart.columns(name, field).map((column) => ({ ...column, isList: true })),
  filterFields(bound) {
    return Object.fromEntries(
      Object.entries(foldedPart.filterFields(bound)).map(([name, filterField]) => [
        name,
        { ...filterField, sortBy: undefined },
      ]),
    );
  },
  async load({ name }, _reader, rows) {
    for (const row of rows) row[name] = addressesIn(row[name]);
  },
};

export function addressesIn(cell: unknown): string[] {
  return typeof cell === 'string' ? cell.split(', ') : [];
}
