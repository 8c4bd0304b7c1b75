import { Box, Skeleton, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useCompany, useI18n } from '../providers';
import { Actions } from './Actions';
import { Inline } from './layout';

interface PageProps {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** Stands in for a page whose code is on its way. */
export function PageSkeleton() {
  const { t } = useI18n();
  return (
    <Stack role="status" aria-label={t('loading')} sx={{ gap: 2 }}>
      <Skeleton width={220} height={40} />
      <Skeleton variant="rounded" height={480} sx={{ borderRadius: 1.5 }} />
    </Stack>
  );
}

export function Page({ title, actions, children }: PageProps) {
  const company = useCompany();
  return (
    <Stack sx={{ gap: 2 }}>
      <title>{`${title} · ${company.name}`}</title>
      <Inline gap={1.5} sx={{ minHeight: 40 }}>
        <Typography variant="h1" sx={{ overflowWrap: 'anywhere' }}>
          {title}
        </Typography>
        <Box sx={{ flex: 1000, ml: -1.5 }} />
        <Actions>{actions}</Actions>
      </Inline>
      {children}
    </Stack>
  );
}
