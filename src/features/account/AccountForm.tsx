import type { ReactNode } from 'react';
import { useI18n } from '../../providers';
import { Form, useFormControl } from '../../ui/form/Form';
import { FormAlert } from '../../ui/form/FormAlert';
import { SubmitButton } from '../../ui/form/SubmitButton';
import { TextInput } from '../../ui/form/TextInput';

interface AccountFormProps<Values> {
  /** Its inputs' names, each with an empty text. */
  empty: Values;
  button: string;
  onSubmit(values: Values): Promise<unknown>;
  /** Its inputs, but for that of `current_password`. */
  children?: ReactNode;
}

const LAYOUT = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'start',
  gap: 1.5,
  mt: 2,
  '& > .MuiTextField-root': { flex: '1 1 200px' },
  '& > .MuiAlert-root': { width: 1 },
};

/** A small form on the account page, which is emptied after it succeeds. */
export function AccountForm<Values extends Record<string, string>>(props: AccountFormProps<Values>) {
  const { empty, button, onSubmit, children } = props;
  const { t } = useI18n();
  const form = useFormControl(empty);
  return (
    <Form form={form} onSubmit={(values) => onSubmit(values).then(() => form.setValues(empty))} sx={LAYOUT}>
      <FormAlert />
      {children}
      {'current_password' in empty && (
        <TextInput source="current_password" type="password" label={t('password')} required />
      )}
      <SubmitButton variant="outlined" sx={{ minHeight: 37 }}>
        {button}
      </SubmitButton>
    </Form>
  );
}
