import { parseInstant, toZonedIso } from '../../../contract/instant';
import { initialValue, isSameInput, rowKeysOf, type Field } from '../../../resources/define/fields';
import { asText, type Values } from '../../../resources/define/fields/field-type';
import { isInstant, zoneOf } from '../../../resources/define/fields/instant';
import { isReference } from '../../../resources/define/fields/reference';
import { browserPart } from '../../fields';

export type NamedFields = readonly (readonly [string, Field])[];

/** What a form holds for a record: all of its keys, and for each field that it lacks, the initial value. */
export function formValues(fields: NamedFields, record: Values): Values {
  const own = fields.map(([name, field]) => {
    const value = record[name] === undefined ? initialValue(field) : record[name];
    return [name, browserPart(field).toForm?.(value, field) ?? value];
  });
  return { ...record, ...Object.fromEntries(own) };
}

/** A field's value, with the keys that go with it. */
export function valuesOfField(name: string, field: Field, values: Values): Values {
  return Object.fromEntries(rowKeysOf(name, field).map((key) => [key, values[key] ?? null]));
}

export function changesIn(fields: NamedFields, before: Values, after: Values): Values {
  const changed = fields.filter(([name, field]) => !isSameInput(field, before[name], after[name]));
  return Object.assign({}, ...changed.map(([name, field]) => valuesOfField(name, field, after)));
}

/** A field that the user has hidden goes empty. It keeps its value until then, since a day passes through others while it is typed. */
export function withoutHidden(fields: NamedFields, values: Values, stored?: Values): Values {
  const emptied = fields.flatMap(([name, field]) => {
    if (field.when?.(values, stored) ?? true) return [];
    const wasHidden = stored && !field.when?.(stored, stored);
    return valuesOfField(name, field, wasHidden ? stored : { [name]: initialValue(field) });
  });
  return Object.assign({}, values, ...emptied);
}

/** Empties the choices that were made within one that has changed. */
export function clearedChoices(fields: NamedFields, before: Values, after: Values): Values {
  const orphans = fields.filter(
    ([, field]) => isReference(field) && field.within && after[field.within] !== before[field.within],
  );
  return Object.assign({}, ...orphans.map(([name, field]) => valuesOfField(name, field, {})));
}

/** The times that have a zone of their own, such as a status's at its port, as that zone's clocks show them. */
export function zonedTimes(
  fields: NamedFields,
  values: Values,
  companyZone: string,
  hasOffset: boolean,
): Values {
  const times = fields.flatMap(([name, field]) => {
    const zone = isInstant(field) && field.zoneIn && zoneOf(field, values, companyZone);
    const instant = zone && parseInstant(asText(values[name]), zone);
    return zone && instant ? [[name, toZonedIso(instant, zone).slice(0, hasOffset ? undefined : -6)]] : [];
  });
  return Object.fromEntries(times);
}
