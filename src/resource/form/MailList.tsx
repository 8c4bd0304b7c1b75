import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { formatInstant } from '../../../contract/instant';
import type { Resource } from '../../../resources/define/resource';
import { useCall } from '../../providers/use-api';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';

const COLORS = {
  waiting: 'default',
  sending: 'default',
  sent: 'success',
  failed: 'error',
  dropped: 'default',
} as const;
const REASONS = ['corrected', 'withdrawn', 'unsubscribed'] as const;
const RECHECK_MS = 10_000;

/** What was sent about a record, what waits, and what failed. `whenNone` is said if there is nothing. */
export function MailList({ resource, id, whenNone }: { resource: Resource; id: number; whenNone?: string }) {
  const { t, language } = useI18n();
  const { time_zone } = useProfile();
  const { data: mails } = useCall(
    'GET {resource}/mail/:id',
    { resource, id },
    {
      // Only until its first try, since asking keeps an idle session alive.
      refetchInterval: ({ state }) =>
        state.data?.some((mail) => mail.state === 'waiting' && !mail.error) && RECHECK_MS,
    },
  );

  if (mails?.length === 0 && whenNone) {
    return (
      <Typography variant="body2" color="textSecondary">
        {whenNone}
      </Typography>
    );
  }
  return mails?.map(({ id, address, state, subject, body, at, error }) => {
    const reason = REASONS.find((key) => key === error);
    return (
      <Box key={id} sx={{ mt: 1.5, overflowWrap: 'anywhere' }}>
        <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', columnGap: 1 }}>
          <Chip variant="outlined" color={COLORS[state]} label={t(`mail_${state}`)} />
          <Typography variant="body2" sx={{ fontWeight: 600, mr: 'auto' }}>
            {address}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {formatInstant(at, time_zone, language)}
          </Typography>
        </Stack>
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5, whiteSpace: 'pre-line' }}>
          {[body?.split('\n\n> ')[0] ?? subject, reason ? t(reason) : error].filter(Boolean).join('\n')}
        </Typography>
      </Box>
    );
  });
}
