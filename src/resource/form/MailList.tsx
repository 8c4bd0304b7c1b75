import { Box, Button, Chip } from '@mui/material';
import type { Resource } from '../../../resources/define';
import { useCall, useI18n, useProfile } from '../../providers';
import { Inline, Muted, Strong, useAction } from '../../ui';

const COLORS = {
  waiting: 'default',
  sending: 'default',
  sent: 'success',
  failed: 'error',
  dropped: 'default',
} as const;
const REASONS = ['corrected', 'silenced', 'withdrawn', 'unsubscribed'] as const;
const RECHECK_MS = 10_000;

/** What was sent about a record, what waits, and what failed. `whenNone` is said if there is nothing. */
export function MailList({ resource, id, whenNone }: { resource: Resource; id: number; whenNone?: string }) {
  const { t, formatInstant } = useI18n();
  const { data: mails } = useCall(
    'GET {resource}/mail/:id',
    { resource, id },
    {
      // Only until its first try, since asking keeps an idle session alive.
      refetchInterval: ({ state }) =>
        state.data?.some((mail) => ['waiting', 'sending'].includes(mail.state) && !mail.error) && RECHECK_MS,
    },
  );
  const { can } = useProfile();
  const resend = useAction(
    (api, mailId: number) => api.call('POST {resource}/resend_mail/:id', { resource, id: mailId }),
    { success: 'resending' },
  );

  if (mails?.length === 0 && whenNone) {
    return <Muted>{whenNone}</Muted>;
  }
  return mails?.map(({ id, address, state, subject, body, at, error }) => {
    const reason = REASONS.find((key) => key === error);
    const isStuck = state === 'failed' || (state === 'waiting' && error !== null);
    return (
      <Box key={id} sx={{ mt: 1.5, overflowWrap: 'anywhere' }}>
        <Inline sx={{ rowGap: 0 }}>
          <Chip variant="outlined" color={COLORS[state]} label={t(`mail_${state}`)} />
          <Strong sx={{ mr: 'auto' }}>{address}</Strong>
          <Muted>{formatInstant(at)}</Muted>
        </Inline>
        <Muted sx={{ mt: 0.5, whiteSpace: 'pre-line' }}>
          {[body?.split('\n\n> ')[0] ?? subject, reason ? t(reason) : error].filter(Boolean).join('\n')}
        </Muted>
        {isStuck && can('update', resource) && (
          <Button
            size="small"
            variant="outlined"
            sx={{ mt: 1 }}
            loading={resend.isPending && resend.input === id}
            onClick={() => resend.run(id)}
          >
            {t('resend')}
          </Button>
        )}
      </Box>
    );
  });
}
