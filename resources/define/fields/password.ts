import { STRING } from '../../../contract/json-schema';
import { LIMITS } from '../../../contract/limits';
import { isStorable } from '../../../contract/storable';
import { declares, invalid, type FieldOptions, type SharedPart } from './field-type';

export interface PasswordField extends FieldOptions {
  type: 'password';
}

export const password = declares<PasswordField>('password');

export const passwordPart: SharedPart<PasswordField, string> = {
  writeOnly: true,
  toInput: (value) => value || undefined,
  // Unlike other text it is not trimmed: its spaces are part of it.
  parse(input, field) {
    if (typeof input !== 'string') return invalid('notText', field);
    const length = [...input].length;
    if (length < LIMITS.passwordMinLength) {
      return invalid('passwordTooShort', field, { limit: LIMITS.passwordMinLength });
    }
    if (length > LIMITS.textLength) return invalid('tooLong', field, { length, limit: LIMITS.textLength });
    return isStorable(input) ? input : invalid('unreadableText', field);
  },
  jsonSchema: () => ({ ...STRING, format: 'password' }),
  rowSchemas: () => ({}),
  sample: (_field, source) => source.password,
  sheet: null,
};
