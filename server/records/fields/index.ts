import type { Field, FieldOf, FieldType } from '../../../resources/define/fields';
import { countPart } from './count';
import { emailsPart } from './emails';
import { iconPart } from './icon';
import { passwordPart } from './password';
import { dayPart, instantPart, integerPart, togglePart } from './plain';
import { referencePart } from './reference';
import { referencesPart } from './references';
import { rowsPart } from './rows';
import type { ServerPart } from './server-part';
import { foldedPart, textPart } from './text';
import { filePart, imagePart } from './uploaded';

const serverParts: { [Type in FieldType]: ServerPart<FieldOf<Type>> } = {
  text: textPart,
  integer: integerPart,
  toggle: togglePart,
  day: dayPart,
  instant: instantPart,
  color: foldedPart,
  choice: foldedPart,
  timeZone: foldedPart,
  emails: emailsPart,
  icon: iconPart,
  password: passwordPart,
  image: imagePart,
  file: filePart,
  reference: referencePart(serverPart),
  references: referencesPart,
  count: countPart,
  rows: rowsPart(serverPart),
};

export function serverPart(field: Field): ServerPart<Field> {
  return serverParts[field.type];
}
