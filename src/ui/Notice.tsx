import { mdiAlertCircleOutline } from '@mdi/js';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useI18n } from '../providers';
import { Icon } from './Icon';
import { Muted } from './layout';

interface NoticeProps {
  title: string;
  hint?: string;
  icon?: string;
  onRetry?(): unknown;
  children?: ReactNode;
}

/** Stands where content would be, when there is none or it failed to load. */
export function Notice({ title, hint, icon = mdiAlertCircleOutline, onRetry, children }: NoticeProps) {
  const { t } = useI18n();
  return (
    <Stack spacing={1} sx={{ alignItems: 'center', textAlign: 'center', px: 2, py: 6 }}>
      <Icon path={icon} sx={{ fontSize: 36, color: 'text.disabled' }} />
      <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
      {hint && <Muted>{hint}</Muted>}
      {onRetry && <Button onClick={onRetry}>{t('tryAgain')}</Button>}
      {children}
    </Stack>
  );
}
