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

/** Returns a key for each public field. A withheld field is empty, and a reference appears only as its name. */
export function publicValues(fields: Fields, row: Values, audience: Audience): Values {
  const values: Values = {};
  for (const [name, field] of Object.entries(fields)) {
    const inner = publicInnerFields(field);
    const key = shownKey(name, field);
    if (inner) {
      const isAnyShown = Object.values(inner).some((each) => isShown(each, audience));
      values[key] = isAnyShown
        ? entriesOf(row[key]).map((entry) => publicValues(inner, entry, audience))
        : [];
    } else if (field.isPublic) {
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
  return Object.entries(fields).flatMap(([name, field]) => {
    const text = except.includes(name) ? '' : publicText(name, field, row, audience);
    return text ? { name, label: labelText(field.label, audience.language), text } : [];
  });
}

function publicText(name: string, field: Field, row: Values, audience: Audience): string {
  const inner = publicInnerFields(field);
  if (!inner) return isShown(field, audience) ? fieldText({ ...audience, name, field, row }) : '';
  return entriesOf(row[name])
    .map((entry) => publicDetails(inner, entry, audience))
    .map((details) => details.map(({ text }) => text).join(' · '))
    .filter(Boolean)
    .join('\n');
}
