import { initialValue, type Field } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import { carriedValues, isReference } from '../../../resources/define/fields/reference';
import { browserPart } from '../../fields';

export type NamedFields = readonly (readonly [string, Field])[];

export function initialValues(fields: NamedFields): Values {
  return Object.fromEntries(fields.map(([name, field]) => [name, initialValue(field)]));
}

/** Applies a patch, and empties what it leaves without meaning: a choice within another, or a hidden field. */
export function applyPatch(fields: NamedFields, before: Values, patch: Values, stored?: Values): Values {
  const after = { ...before, ...patch };
  for (const [name, field] of fields) {
    const lostParent =
      isReference(field) && field.within && after[field.within] !== before[field.within] && !(name in patch);
    const wasHidden = field.when?.(before, stored) && !field.when(after, stored);
    if (!lostParent && !wasHidden) continue;
    Object.assign(
      after,
      { [name]: initialValue(field) },
      isReference(field) && carriedValues(name, field, null),
    );
  }
  return after;
}

/** What is sent: the form's fields and nothing else, each under the name that its call expects. */
export function requestBodyOf(fields: NamedFields, values: Values): Values {
  return Object.fromEntries(
    fields.map(([name, field]) => [field.sendAs ?? name, onWire(field, values[name])]),
  );
}

/** The values that the user has changed, with the names that go with a changed reference. */
export function changesIn(fields: NamedFields, start: Values, values: Values): Values {
  const spell = (field: Field, value: unknown) =>
    value instanceof File
      ? value
      : JSON.stringify(onWire(field, value) ?? '', (_key, part: unknown) =>
          typeof part === 'number' ? String(part) : part,
        );
  const keys = fields
    .filter(
      ([name, field]) =>
        spell(field, values[name]) !== spell(field, start[name]) ||
        Boolean(values[name]) < Boolean(start[name]),
    )
    .flatMap(([name, field]) => [
      name,
      ...(isReference(field) ? Object.keys(carriedValues(name, field, null)) : []),
    ]);
  return Object.fromEntries(keys.map((key) => [key, values[key]]));
}

/** This user's changes, joined to those of a colleague who saved since `start`. */
export function mergeChanges(fields: NamedFields, start: Values, changes: Values, stored: Values): Values {
  const merged = { ...changes };
  for (const [name, field] of fields) {
    const { merge } = browserPart(field);
    if (merge && name in changes)
      merged[name] = merge({ start: start[name], mine: changes[name], theirs: stored[name] }, field);
  }
  return merged;
}

function onWire(field: Field, value: unknown): unknown {
  const { toWire } = browserPart(field);
  return toWire ? toWire(value, field) : (value ?? null);
}
