import { LIMITS } from '../../contract/limits';
import type { PasswordField } from '../../resources/define/fields/password';
import { useI18n } from '../providers/use-i18n';
import { asText, type BrowserPart, type InputProps } from './browser-part';
import { SecretField } from './inputs/SecretField';
import { useFieldProps } from './inputs/use-field-props';

function Input(props: InputProps<PasswordField>) {
  const { name, values, onChange, form } = props;
  const { t } = useI18n();
  const { required, helperText, ...fieldProps } = useFieldProps(props);
  const isNew = form.recordId === undefined;
  return (
    <SecretField
      {...fieldProps}
      required={required && isNew}
      helperText={
        helperText ?? (isNew ? t('passwordRule', { length: LIMITS.passwordMinLength }) : t('keepPassword'))
      }
      value={asText(values[name])}
      onChange={(event) => onChange({ [name]: event.target.value })}
      autoComplete="new-password"
    />
  );
}

export const passwordPart: BrowserPart<PasswordField> = {
  text: () => '',
  Input,
  toWire: (value) => value || undefined,
};
