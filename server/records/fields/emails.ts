import type { EmailsField } from '../../../resources/define/fields/emails';
import type { ServerPart } from './server-part';
import { foldedPart } from './text';

/** One text, since no address holds a comma. */
export const emailsPart: ServerPart<EmailsField> = {
  ...foldedPart,
  columns: (name, field) => foldedPart.columns(name, field).map((column) => ({ ...column, isList: true })),
  facets(slot) {
    return Object.fromEntries(
      Object.entries(foldedPart.facets(slot)).map(([name, facet]) => [name, { ...facet, sortBy: undefined }]),
    );
  },
  async load({ name }, _reader, rows) {
    for (const row of rows) row[name] = addressesIn(row[name]);
  },
};

export function addressesIn(cell: unknown): string[] {
  return typeof cell === 'string' ? cell.split(', ') : [];
}
