import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useMutation } from '@tanstack/react-query';
import { useState, type SubmitEvent } from 'react';
import { ApiError } from '../../../contract/api-error';
import type { BodyOf } from '../../../contract/calls';
import { LIMITS } from '../../../contract/limits';
import { SecretField } from '../../fields/inputs/SecretField';
import { useApi } from '../../providers/use-api';
import { useAuth, useProfile } from '../../providers/use-profile';
import { useToast } from '../../providers/use-toast';
import { useI18n } from '../../providers/use-i18n';

export function PasswordForm() {
  const { t } = useI18n();
  const { auth } = useAuth();
  const { user } = useProfile();
  const api = useApi();
  const toast = useToast();
  const [errors, setErrors] = useState<Record<string, string>>({});

  const changing = useMutation({
    mutationFn: (body: BodyOf<'POST auth/password'>) => api.call('POST auth/password', { body }),
    onSuccess({ data }) {
      // Every token of the user has ended, this one too.
      auth.session.begin(data.token);
      toast.success('passwordChanged');
    },
    onError: (error) =>
      error instanceof ApiError && error.status === 422 ? setErrors(error.fields) : toast.failure(error),
  });

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const { current_password, password, repeated } = Object.fromEntries(new FormData(event.currentTarget));
    setErrors(password === repeated ? {} : { repeated: t('passwordsDiffer') });
    if (password === repeated)
      changing.mutate({ current_password: String(current_password), password: String(password) });
  }

  const input = (name: string, label: string, autoComplete: string, help?: string) => (
    <SecretField
      name={name}
      label={label}
      autoComplete={autoComplete}
      required
      error={name in errors}
      helperText={errors[name] ?? help}
    />
  );

  return (
    <Stack component="form" onSubmit={submit} noValidate sx={{ gap: 2.5, pt: 1 }}>
      {/* Tells a password manager whose password it is. */}
      <input hidden readOnly autoComplete="username" value={user.username} />
      {input('current_password', t('currentPassword'), 'current-password')}
      {input(
        'password',
        t('newPassword'),
        'new-password',
        t('passwordRule', { length: LIMITS.passwordMinLength }),
      )}
      {input('repeated', t('repeatPassword'), 'new-password')}
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 2 }}>
        <Typography variant="body2" color="textSecondary">
          {t('passwordEndsSessions')}
        </Typography>
        <Button type="submit" variant="contained" loading={changing.isPending} sx={{ flex: 'none' }}>
          {t('save')}
        </Button>
      </Stack>
    </Stack>
  );
}
