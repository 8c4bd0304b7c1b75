import { formatAmount } from '../../../contract/amount';
import { INTEGER } from '../../../contract/json-schema';
import { asText, invalid, type FieldOptions, type SharedPart } from './field-type';

/** How many records of a child resource have this one as their parent. */
export interface CountField extends FieldOptions {
  type: 'count';
  child: string;
}

export function count(child: string, options: Pick<FieldOptions, 'label' | 'heading'>): CountField {
  return { ...options, type: 'count', child, derived: true };
}

export const countPart: SharedPart<CountField, number> = {
  filter: 'number',
  text: ({ name, row, language }) => formatAmount(asText(row[name]), { scale: 0 }, language),
  empty: () => 0,
  parse: (_input, field) => invalid('fixed', field),
  jsonSchema: () => INTEGER,
  sample: () => undefined,
  sheet: { style: 'number', write: Number },
};
