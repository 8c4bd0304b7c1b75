import { mdiTimelineClockOutline } from '@mdi/js';
import { Box, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { StatusHistoryEntry } from '../../../contract/calls/tracking';
import { currentStatusOf } from '../../../i18n/tracking-facts';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { useApi, useI18n, useProfile } from '../../providers';
import { ColorChip, ColorDot, Inline, Muted, Notice, Panel, QueryState, Strong } from '../../ui';
import { AttachedFile } from './AttachedFile';
import type { useTracking } from './use-tracking';

const PLACEHOLDERS = 4;

interface TimelineProps {
  transactionId: number;
  tracking: ReturnType<typeof useTracking>;
}

export function Timeline({ transactionId, tracking }: TimelineProps) {
  const i18n = useI18n();
  const api = useApi();
  const { hasExtension } = useProfile();
  const history = tracking.data?.status_histories;
  const current = tracking.data && currentStatusOf(tracking.data);
  // The history only counts files, since it has the shape that visitors get.
  const { data: statuses } = useQuery({
    queryKey: [transactionStatus.name, 'all', transactionId],
    queryFn: () => api.getAll(transactionStatus, { filter: { parentId: transactionId } }),
    enabled:
      hasExtension('evidence_files') && Boolean(history?.some(({ total_evidence }) => total_evidence > 0)),
  });

  return (
    <Panel title={i18n.t('status')}>
      {history?.length === 0 && <Notice icon={mdiTimelineClockOutline} title={i18n.t('noStatus')} />}
      {!history && <QueryState query={tracking} count={PLACEHOLDERS} height={56} sx={{ mb: 2 }} />}
      <Box
        component="ol"
        tabIndex={history?.length ? 0 : undefined}
        aria-label={i18n.t('status')}
        sx={{ listStyle: 'none', m: 0, p: 0, maxHeight: { lg: 520 }, overflowY: 'auto' }}
      >
        {history?.map((entry) => (
          <Entry key={entry.id} entry={entry} isCurrent={entry === current}>
            {entry.total_evidence > 0 &&
              statuses
                ?.find(({ id }) => id === entry.id)
                ?.evidences.map((evidence, position) => (
                  <AttachedFile key={position} resource={transactionStatus} {...evidence} />
                ))}
          </Entry>
        ))}
      </Box>
    </Panel>
  );
}

interface EntryProps {
  entry: StatusHistoryEntry;
  isCurrent: boolean;
  children: ReactNode;
}

function Entry({ entry, isCurrent, children }: EntryProps) {
  const { t, formatInstant } = useI18n();
  const facts = [entry.shippment_detail_name, entry.port_name, entry.consignee_address]
    .filter(Boolean)
    .join(' · ');
  return (
    <Box
      component="li"
      sx={{
        position: 'relative',
        pl: 3.5,
        pb: 2.5,
        overflowWrap: 'anywhere',
        '&:last-of-type': { pb: 0 },
        '&:not(:last-of-type)::before': {
          content: '""',
          position: 'absolute',
          left: 6,
          top: 22,
          bottom: -2,
          borderLeft: 2,
          borderColor: 'divider',
        },
      }}
    >
      <ColorDot color={entry.color} size={12} sx={{ position: 'absolute', left: 1, top: 6 }} />
      <Inline sx={{ rowGap: 0.5 }}>
        <ColorChip label={entry.status} color={entry.color} />
        {(isCurrent || entry.is_expected === 1) && (
          <Strong>{t(isCurrent ? 'currentStatus' : 'expected')}</Strong>
        )}
        <Muted sx={{ ml: 'auto', fontVariantNumeric: 'tabular-nums' }}>
          {formatInstant(entry.date, entry.time_zone)}
        </Muted>
      </Inline>
      {facts && <Typography sx={{ mt: 0.75 }}>{facts}</Typography>}
      {entry.remark && <Muted sx={{ mt: 0.25, whiteSpace: 'pre-line' }}>{entry.remark}</Muted>}
      {children}
    </Box>
  );
}
