/** The schema language: all that a file in `resources/` needs, and the types of what it defines. */
export { choice } from './fields/choice';
export { color } from './fields/color';
export { computed } from './fields/computed';
export { count } from './fields/count';
export { day } from './fields/day';
export { decimal, money } from './fields/decimal';
export { emails } from './fields/emails';
export { file } from './fields/file';
export { icon } from './fields/icon';
export { image } from './fields/image';
export { instant } from './fields/instant';
export { integer } from './fields/integer';
export { password } from './fields/password';
export { reference } from './fields/reference';
export { references } from './fields/references';
export { rows } from './fields/rows';
export { text } from './fields/text';
export { timeZone } from './fields/time-zone';
export { toggle } from './fields/toggle';
export {
  activeStatus,
  description,
  hiddenStatus,
  IMAGE,
  manualOrder,
  NAME,
  named,
  title,
  uniqueName,
} from './presets';
export { customerFields, linkVersion, notifyEmails, phone, tellCustomer } from './customer';
export { defineResource, defineView } from './resource';
export { defineScreen } from './screen';

export type { Field } from './fields';
export type { Values } from './fields/field-type';
export type { Resource } from './resource';
export type { Row, RowOf } from './row';
