import { Box, Card, Stack, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { ApiError } from '../../../contract/api-error';
import { BRAND, copyrightLine } from '../../../contract/brand';
import { isObject } from '../../../contract/envelope';
import { PATHS } from '../../../contract/paths';
import { useAuth, useCompany, useI18n, useToast } from '../../providers';
import { Grid } from '../../ui';
import { Form, useFormControl } from '../../ui/form/Form';
import { FormAlert } from '../../ui/form/FormAlert';
import { SubmitButton } from '../../ui/form/SubmitButton';
import { TextInput } from '../../ui/form/TextInput';
import { Logo } from '../../ui/Logo';
import { Preferences } from './Preferences';

export function LoginPage() {
  const { t } = useI18n();
  const toast = useToast();
  const company = useCompany();
  const { auth, token } = useAuth();
  const state: unknown = useLocation().state;
  const form = useFormControl({ username: '', password: '', code: '' });
  // Once the server has asked for a code, its input stays.
  const [needsCode, setNeedsCode] = useState(false);

  useEffect(() => {
    if (auth.session.takeExpiry()) toast.problem(t('sessionExpired'));
  }, [auth, toast, t]);

  // The dashboard is reached by way of /admin, which knows where those without it should go.
  const next = isObject(state) && state.next !== PATHS.dashboard ? String(state.next) : PATHS.admin;
  if (token !== null) return <Navigate to={next} replace />;

  const submit = ({ code, ...credentials }: typeof form.initial) =>
    auth.login({ ...credentials, ...(needsCode && { code }) }).catch((error: unknown) => {
      if (error instanceof ApiError && error.fields.code) setNeedsCode(true);
      throw error;
    });

  return (
    <Grid
      component="main"
      columns="min(100%, 400px)"
      gap={3}
      sx={{ minHeight: '100dvh', placeContent: 'center', p: 2, bgcolor: BRAND.navy }}
    >
      <title>{`${t('login')} · ${company.name}`}</title>
      <Box sx={{ position: 'fixed', top: 8, right: 8, '& button': { color: '#c9d5e8' } }}>
        <Preferences />
      </Box>
      <Card sx={{ p: { xs: 3, sm: 4 } }}>
        <Form form={form} sources={['code']} onSubmit={submit} sx={{ display: 'grid', gap: 2.5 }}>
          <Stack sx={{ alignItems: 'center', gap: 0.5, mb: 1, textAlign: 'center' }}>
            <Logo size={60} />
            <Typography variant="h1">{t('loginTitle')}</Typography>
            <Typography color="textSecondary" sx={{ minHeight: '1.5em' }}>
              {company.name}
            </Typography>
          </Stack>
          <FormAlert />
          <TextInput
            source="username"
            label={t('username')}
            size="medium"
            autoComplete="username"
            autoFocus
            slotProps={{ htmlInput: { autoCapitalize: 'none' } }}
          />
          <TextInput source="password" type="password" label={t('password')} size="medium" />
          {needsCode && (
            <TextInput source="code" label={t('code')} size="medium" autoComplete="one-time-code" autoFocus />
          )}
          <SubmitButton size="large">{t('login')}</SubmitButton>
        </Form>
      </Card>
      <Typography variant="body2" sx={{ color: '#c9d5e8', textAlign: 'center' }}>
        {copyrightLine(company.name)}
      </Typography>
    </Grid>
  );
}
