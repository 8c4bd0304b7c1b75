import type { Values } from '../../resources/define';
import type { Field, FieldOf, FieldType } from '../../resources/define/fields';
import type { I18n } from '../providers';
import type { BrowserPart } from './browser-part';
import { choicePart } from './choice';
import { colorPart } from './color';
import { dayPart } from './day';
import { emailsPart } from './emails';
import { filePart } from './file';
import { iconPart } from './icon';
import { imagePart } from './image';
import { instantPart } from './instant';
import { numberPart } from './number';
import { passwordPart } from './password';
import { referencePart } from './reference';
import { referencesPart } from './references';
import { createRowsBrowserPart } from './rows';
import { textPart } from './text';
import { timeZonePart } from './time-zone';
import { togglePart } from './toggle';

const browserParts: { [Type in FieldType]: BrowserPart<FieldOf<Type>> } = {
  text: textPart,
  integer: numberPart,
  decimal: numberPart,
  money: numberPart,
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
  count: numberPart,
  rows: createRowsBrowserPart(browserPart),
};

/** A field of a row in plain words. `inFull` is as the history tells it, with every cell of repeating rows. */
export function textOf(name: string, field: Field, row: Values, i18n: I18n, inFull = false): string {
  const { text, historyText = text } = browserPart(field);
  return (inFull ? historyText : text)({ name, field, row, i18n });
}

export function browserPart(field: Field): BrowserPart<Field> {
  return browserParts[field.type];
}
