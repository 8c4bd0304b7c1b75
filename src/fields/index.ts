import type { Field, FieldOf, FieldType } from '../../resources/define/fields';
import type { BrowserPart } from './browser-part';
import { choicePart } from './choice';
import { colorPart } from './color';
import { dayPart } from './day';
import { emailsPart } from './emails';
import { filePart } from './file';
import { iconPart } from './icon';
import { imagePart } from './image';
import { instantPart } from './instant';
import { integerPart } from './integer';
import { passwordPart } from './password';
import { referencePart } from './reference';
import { referencesPart } from './references';
import { createRowsBrowserPart } from './rows';
import { textPart } from './text';
import { timeZonePart } from './time-zone';
import { togglePart } from './toggle';

const browserParts: { [Type in FieldType]: BrowserPart<FieldOf<Type>> } = {
  text: textPart,
  integer: integerPart,
  toggle: togglePart,
  day: dayPart,
  instant: instantPart,
  color: colorPart,
  choice: choicePart,
  timeZone: timeZonePart,
  emails: emailsPart,
  icon: iconPart,
  password: passwordPart,
  image: imagePart,
  file: filePart,
  reference: referencePart,
  references: referencesPart,
  count: integerPart,
  rows: createRowsBrowserPart(browserPart),
};

export function browserPart(field: Field): BrowserPart<Field> {
  return browserParts[field.type];
}
