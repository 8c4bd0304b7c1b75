import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useCompany } from '../providers';
import { Actions } from './Actions';
import { Inline } from './layout';

interface PageProps {
  title: string;
  /** Stands right after the heading. */
  badge?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, badge, actions, children }: PageProps) {
  const company = useCompany();
  return (
    <Stack sx={{ gap: 2 }}>
      <title>{`${title} · ${company.name}`}</title>
      <Inline gap={1.5} sx={{ minHeight: 40 }}>
        <Typography variant="h1" sx={{ overflowWrap: 'anywhere' }}>
          {title}
        </Typography>
        {badge}
        <Box sx={{ flex: 1000, ml: -1.5 }} />
        <Actions>{actions}</Actions>
      </Inline>
      {children}
    </Stack>
  );
}
