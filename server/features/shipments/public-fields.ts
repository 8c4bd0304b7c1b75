import { labelText, type Language } from '../../../contract/label';
import type { PublicDetail, Tracking } from '../../../contract/calls/tracking';
import {
  emptyValue,
  fieldText,
  publicInnerFields,
  shownKey,
  type Field,
  type Fields,
} from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import { entriesOf } from '../../records/fields/own-table';

/** Picks every value that visitors may see, as the schema's `isPublic` and `publicAs` decide. */

/** The viewer of a shipment: their language and time zone, and what is withheld from them. */
export interface Audience {
  language: Language;
  /** Statuses keep the names that staff know them by, whatever the language. */
  isStaff?: boolean;
  timeZone: string;
  withheld?: Tracking['withheld'];
}

/** A record that has no Indonesian name goes by its own. */
export function nameFor<Name>(
  { language, isStaff }: Audience,
  name: Name,
  indonesian: unknown,
): Name | string {
  return language === 'id' && !isStaff && typeof indonesian === 'string' ? indonesian : name;
}

export function isShown({ isPublic, publicAs }: Field, { withheld }: Audience): boolean {
  if (!isPublic) return false;
  return !withheld || publicAs === 'route' || (publicAs === 'cargo' && withheld === 'names');
}

interface PublicField {
  name: string;
  field: Field;
  /** The public fields of repeating rows. */
  inner?: Fields;
}

function publicFieldsOf(fields: Fields): PublicField[] {
  const found: PublicField[] = [];
  for (const name in fields) {
    const field = fields[name];
    const inner = field && publicInnerFields(field);
    if (field && (inner ?? field.isPublic)) found.push({ name, field, inner });
  }
  return found;
}

/**
 * Returns a key for each public field, but for the keys in `except`. A withheld field is empty, and a reference appears
 * only as its name.
 */
export function publicValues(
  fields: Fields,
  row: Values,
  audience: Audience,
  except: readonly string[] = [],
): Values {
  const values: Values = {};
  for (const { name, field, inner } of publicFieldsOf(fields)) {
    const key = shownKey(name, field);
    if (except.includes(key)) continue;
    if (inner) {
      const isAnyShown = Object.values(inner).some((each) => isShown(each, audience));
      values[key] = isAnyShown
        ? entriesOf(row[key]).map((entry) => publicValues(inner, entry, audience))
        : [];
    } else {
      values[key] = isShown(field, audience) ? (row[key] ?? null) : emptyValue(field);
    }
  }
  return values;
}

/** Returns the filled-in public fields as text. `except` names those that the page already shows elsewhere. */
export function publicDetails(
  fields: Fields,
  row: Values,
  audience: Audience,
  except: readonly string[] = [],
): PublicDetail[] {
  const details: PublicDetail[] = [];
  for (const each of publicFieldsOf(fields)) {
    const { name, field } = each;
    const text = except.includes(name) ? '' : publicText(each, row, audience);
    if (text) details.push({ name, label: labelText(field.label, audience.language), text });
  }
  return details;
}

function publicText({ name, field, inner }: PublicField, row: Values, audience: Audience): string {
  const { language, timeZone } = audience;
  if (!inner) return isShown(field, audience) ? fieldText({ language, timeZone, name, field, row }) : '';
  return entriesOf(row[name])
    .map((entry) => publicDetails(inner, entry, audience))
    .map((details) => details.map(({ text }) => text).join(' · '))
    .filter(Boolean)
    .join('\n');
}
