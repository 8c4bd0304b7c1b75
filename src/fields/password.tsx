import { useRecordContext } from 'react-admin';
import { LIMITS } from '../../contract/limits';
import type { PasswordField } from '../../resources/define/fields/password';
import { useI18n } from '../providers';
import { TextInput } from '../ui/form/TextInput';
import type { BrowserPart, InputProps } from './browser-part';

function Input({ field, inside: _inside, ...input }: InputProps<PasswordField>) {
  const { t, label } = useI18n();
  const isNew = useRecordContext()?.id === undefined;
  const rule = isNew ? t('passwordRule', { length: LIMITS.passwordMinLength }) : t('keepPassword');
  const own = { required: field.required && isNew, helperText: field.help ? label(field.help) : rule };
  return <TextInput {...input} {...own} type="password" autoComplete="new-password" />;
}

export const passwordPart: BrowserPart<PasswordField> = { text: () => '', Input };
