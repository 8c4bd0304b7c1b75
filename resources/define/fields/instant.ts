import { formatInstant, parseInstant } from '../../../contract/instant';
import { STRING } from '../../../contract/json-schema';
import { readDateCell } from './day';
import { asText, declares, invalid, type FieldOptions, type SharedPart, type Values } from './field-type';

export interface InstantField extends FieldOptions {
  type: 'instant';
  /** The form warns of a time that has not come yet. */
  warnIfFuture?: boolean;
  /** The key of the row with the zone in which it is entered and shown, where that is not the company's. */
  zoneIn?: string;
}

export const instant = declares<InstantField>('instant');

export const instantPart: SharedPart<InstantField, string> = {
  filter: 'date',
  // Our input gives an offset. react-admin's DateTimeInput gives none, and means the browser's zone.
  toInput: (value) =>
    (/^\d{4}-\d\d-\d\dT[\d:]{5,8}$/.test(asText(value)) && new Date(asText(value)).toJSON()) || value,
  same: (a, b) => Date.parse(a) === Date.parse(b),
  text: ({ name, field, row, timeZone, language }) =>
    formatInstant(asText(row[name]), zoneOf(field, row, timeZone), language),
  parse(input, field, { timeZone }) {
    const value = typeof input === 'string' ? parseInstant(input.trim(), timeZone) : undefined;
    const hasShape = typeof input === 'string' && /^(\d{4}-\d\d-\d\d)?T/.test(input);
    return value?.toISOString() ?? invalid(hasShape ? 'notInstant' : 'notIsoInstant', field);
  },
  jsonSchema: () => ({ ...STRING, format: 'date-time' }),
  sample: () => '2026-03-08T02:30:00+07:00',
  sheet: {
    style: 'moment',
    write: (value) => ({ moment: String(value) }),
    read(text, field, context) {
      const date = readDateCell(text, field, context);
      return 'day' in date ? date.day + date.time : date;
    },
    keyText: (value) => new Date(value).toISOString(),
  },
};

/** The zone in which one row's instant is entered and shown. */
export function zoneOf({ zoneIn }: InstantField, row: Values, companyZone: string): string {
  return (zoneIn && asText(row[zoneIn])) || companyZone;
}

export function isInstant(field: { type: string }): field is InstantField {
  return field.type === 'instant';
}
