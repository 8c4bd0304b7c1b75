import { Stack } from '@mui/material';
import { LIMITS } from '../../../contract/limits';
import { useApi, useAuth, useI18n, useProfile, useToast } from '../../providers';
import { Muted } from '../../ui';
import { Form, useFormControl } from '../../ui/form/Form';
import { FormAlert } from '../../ui/form/FormAlert';
import { SubmitButton } from '../../ui/form/SubmitButton';
import { TextInput } from '../../ui/form/TextInput';

const EMPTY = { current_password: '', password: '', repeated: '' };
const SECRET = { type: 'password', autoComplete: 'new-password', required: true };

export function PasswordForm() {
  const { t } = useI18n();
  const { auth } = useAuth();
  const { user } = useProfile();
  const api = useApi();
  const toast = useToast();
  const form = useFormControl(EMPTY);
  const rule = t('passwordRule', { length: LIMITS.passwordMinLength });

  async function submit({ repeated, ...body }: typeof EMPTY) {
    if (body.password !== repeated) return { repeated: t('passwordsDiffer') };
    // Every token of the user ends, this one too.
    auth.session.begin((await api.call('POST auth/password', { body })).token);
    return toast.success('passwordChanged');
  }

  return (
    <Form form={form} onSubmit={submit} sx={{ display: 'grid', gap: 2.5, pt: 1 }}>
      <FormAlert />
      {/* Tells a password manager whose password it is. */}
      <input hidden readOnly autoComplete="username" value={user.username} />
      <TextInput source="current_password" type="password" label={t('currentPassword')} required />
      <TextInput {...SECRET} source="password" label={t('newPassword')} helperText={rule} />
      <TextInput {...SECRET} source="repeated" label={t('repeatPassword')} />
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 2 }}>
        <Muted>{t('passwordEndsSessions')}</Muted>
        <SubmitButton sx={{ flex: 'none' }}>{t('save')}</SubmitButton>
      </Stack>
    </Form>
  );
}
