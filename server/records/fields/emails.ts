import type { EmailsField } from '../../../resources/define/fields/emails';
import { bareAddresses } from './email-addresses';
import type { ServerPart } from './server-part';
import { foldedFilterField, storedAsTextPart } from './text';

/** A list of e-mail addresses is stored as one comma-separated text, since no address contains a comma. */
export const emailsPart: ServerPart<EmailsField> = {
  ...storedAsTextPart,
  columns: (name, field) =>
    storedAsTextPart.columns(name, field).map((column) => ({ ...column, isList: true })),
  filterFields: (bound) => ({ [bound.name]: { ...foldedFilterField(bound), sortBy: undefined } }),
  tidy: (input) => [input].flat().map((item) => (typeof item === 'string' ? bareAddresses(item) : item)),
  async load({ name }, _reader, rows) {
    for (const row of rows) row[name] = addressesIn(row[name]);
  },
};

export function addressesIn(cell: unknown): string[] {
  return typeof cell === 'string' ? cell.split(', ') : [];
}
