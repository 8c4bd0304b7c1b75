import { phrase } from '../../../i18n/server/phrase';
import type { PasswordField } from '../../../resources/define/fields/password';
import { hashPassword, isCommonPassword } from './password-hashing';
import { editsWithNewValue } from '../core/edit';
import type { ServerPart } from './server-part';

/** A password is stored as a hash, and is never selected when a record is read. */
export const passwordPart: ServerPart<PasswordField> = {
  columns: (name) => [{ name, type: 'text' }],
  select: () => ({}),

  async resolve({ name, field }, _writer, edits) {
    for (const { values, problems } of editsWithNewValue(edits, name)) {
      const password = String(values[name]);
      if (await isCommonPassword(password))
        problems[name] = phrase('passwordTooCommon', { field: field.label });
      else values[name] = await hashPassword(password);
    }
  },
};
