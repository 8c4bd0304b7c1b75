import { Box, Card, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { Actions } from './Actions';
import { Inline } from './layout';

interface PanelProps {
  title: string;
  actions?: ReactNode;
  /** The content reaches the card's edges, as a table does. */
  flush?: boolean;
  children: ReactNode;
}

/** A card with a heading. */
export function Panel({ title, actions, flush, children }: PanelProps) {
  const id = useId();
  return (
    <Card component="section" aria-labelledby={id} sx={{ minWidth: 0, overflow: 'clip' }}>
      <Inline sx={{ px: 2, pt: 2, minHeight: 48 }}>
        <Typography id={id} variant="h2" sx={{ flexGrow: 1000 }}>
          {title}
        </Typography>
        <Actions>{actions}</Actions>
      </Inline>
      <Box sx={{ p: flush ? 0 : 2 }}>{children}</Box>
    </Card>
  );
}
