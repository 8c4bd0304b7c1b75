import { displayId } from '../../../contract/display-id';
import { INTEGER, nullable, STRING } from '../../../contract/json-schema';
import {
  invalid,
  type Exactly,
  type FieldOptions,
  type Invalid,
  type SharedPart,
  type Values,
} from './field-type';
import { wholeNumber } from './integer';

interface ReferenceOptions extends FieldOptions {
  /**
   * Another reference of this resource that narrows the choice: only the children of the record chosen
   * there are offered and accepted.
   */
  within?: string;
  /** Fields of the chosen record that are read along with its name, as `shipper_<field>` for `shipper_id`. */
  carry?: readonly string[];
  /** Staff who may create the other resource can do so from this select. */
  addable?: boolean;
}

/** One record of another resource. The field's name ends in `_id`. */
export interface ReferenceField extends ReferenceOptions {
  type: 'reference';
  target: string;
}

export function reference<const Given extends ReferenceOptions>(
  target: string,
  options: Exactly<Given, ReferenceOptions>,
): NoInfer<Given> & { type: 'reference'; target: string } {
  return { ...options, type: 'reference', target };
}

export const CARRIED_SCHEMA = { type: ['string', 'integer', 'null'] };

export const referencePart: SharedPart<ReferenceField, number> = {
  filter: 'text',
  aliases: (name) => [stemOf(name)],
  shownAs: (name) => carriedKey(name, 'name'),
  parse: parseId,
  jsonSchema: ({ target }) => ({ ...INTEGER, description: `The id of a ${target}` }),
  rowSchemas: (name, { carry = [] }) => ({
    [name]: nullable(INTEGER),
    [carriedKey(name, 'name')]: nullable(STRING),
    ...Object.fromEntries(carry.map((key) => [carriedKey(name, key), CARRIED_SCHEMA])),
  }),
  sample: ({ target, within }, { record }) => record(target, within),
  sheet: {
    write: (id, { name, field, row }, { idPrefixOf }) =>
      String(row[carriedKey(name, 'name')] ?? displayId(idPrefixOf(field.target), Number(id))),
    // The cell stays a name, which the import looks up.
    read: (text) => text,
  },
};

export function parseId(input: unknown, field: FieldOptions): number | Invalid {
  const id = wholeNumber(input);
  return id !== undefined && id > 0 ? id : invalid('notId', field);
}

export function isReference(field: { type: string } | undefined): field is ReferenceField {
  return field?.type === 'reference';
}

/** `carriedKey('shipper_id', 'name')` is `shipper_name`. */
export function carriedKey(name: string, carried: string): string {
  return `${stemOf(name)}_${carried}`;
}

/** What a row holds about the record it refers to, beside the id. `chosen` has its title as `name`. */
export function carriedValues(name: string, field: ReferenceField, chosen: Values | null): Values {
  const keys = ['name', ...(field.carry ?? [])];
  return Object.fromEntries(keys.map((key) => [carriedKey(name, key), chosen?.[key] ?? null]));
}

function stemOf(name: string): string {
  return name.endsWith('_id') ? name.slice(0, -3) : name;
}
