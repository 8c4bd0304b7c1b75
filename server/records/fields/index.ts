import { parseField, type Field, type FieldOf, type FieldType } from '../../../resources/define/fields';
import { isBlank, type Locality } from '../../../resources/define/fields/field-type';
import { computedPart } from './computed';
import { countPart } from './count';
import { decimalPart } from './decimal';
import { emailsPart } from './emails';
import { iconPart } from './icon';
import { passwordPart } from './password';
import { dayPart, instantPart, integerPart, togglePart } from './plain';
import { createReferencePart } from './reference';
import { referencesPart } from './references';
import { createRowsPart } from './rows';
import type { ServerPart } from './server-part';
import { storedAsTextPart, textPart } from './text';
import { filePart, imagePart } from './uploaded';

const serverParts: { [Type in FieldType]: ServerPart<FieldOf<Type>> } = {
  text: textPart,
  integer: integerPart,
  decimal: decimalPart,
  money: decimalPart,
  toggle: togglePart,
  day: dayPart,
  instant: instantPart,
  color: storedAsTextPart,
  choice: storedAsTextPart,
  timeZone: storedAsTextPart,
  emails: emailsPart,
  icon: iconPart,
  password: passwordPart,
  image: imagePart,
  file: filePart,
  reference: createReferencePart(serverPart),
  references: referencesPart,
  count: countPart,
  rows: createRowsPart(serverPart),
};

/** Returns the server's implementation of a field's type: how its values are stored, read and filtered. */
export function serverPart(field: Field): ServerPart<Field> {
  return field.compute ? computedPart(serverParts[field.type]) : serverParts[field.type];
}

/** Returns the value to store for what a user typed, pasted or imported, or an `Invalid`. */
export function parseTyped(field: Field, input: unknown, locality: Locality): unknown {
  const { tidy } = serverParts[field.type] as ServerPart<Field>;
  return parseField(field, tidy && !isBlank(input) ? tidy(input, field) : input, locality);
}

/** Converts a value as it was read into the input that stores it again. */
export function restoredValue(field: Field, value: unknown): unknown {
  const { restored } = serverPart(field);
  return restored ? restored(value) : value;
}
