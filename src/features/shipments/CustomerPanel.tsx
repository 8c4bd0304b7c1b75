import { mdiLinkOff, mdiWhatsapp } from '@mdi/js';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDay } from '../../../contract/calendar-day';
import type { ShipmentDetail } from '../../../contract/calls/shipments';
import { whatsAppLink } from '../../../contract/links';
import { statusUpdateLines } from '../../../i18n/shipment-summary';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useProfile, useRow } from '../../providers';
import { MailList } from '../../resource/form/MailList';
import { IconLabelButton, MenuButton, Muted, Panel, Strong, useAction } from '../../ui';
import { CopyButton } from '../../ui/CopyButton';
import { MarkCorrectionButton } from './MarkCorrectionButton';

/** What the customer has been told, and the ways to tell them more. */
export function CustomerPanel({ shipment }: { shipment: ShipmentDetail }) {
  const { t, language, timeZone, formatInstant } = useI18n();
  const { hasExtension } = useProfile();
  const { contacts = [], share_url } = shipment;
  const { id, eta_history = [] } = useRow(transaction);
  const update = [...statusUpdateLines(shipment, timeZone), share_url].filter(Boolean).join('\n');
  const chats = [...contacts, { name: t('chooseInWhatsApp'), phone: null, international: null }].map(
    ({ name, phone, international }) => ({
      label: [name, phone].filter(Boolean).join(' · '),
      onClick: () => window.open(whatsAppLink(international ?? phone, update), '_blank', 'noopener'),
    }),
  );

  return (
    <Panel
      title={t('customer')}
      actions={
        <MenuButton icon={mdiWhatsapp} items={chats}>
          WhatsApp
        </MenuButton>
      }
    >
      <Stack sx={{ gap: 2.5, overflowWrap: 'anywhere' }}>
        <Part title={t('privateLink')}>
          <Muted>{t(share_url ? 'privateLinkHint' : 'publishForLink')}</Muted>
          {share_url && <LinkActions id={id} link={share_url} />}
        </Part>
        {eta_history.length > 0 && (
          <Part title={t('etaChanges')}>
            {eta_history.map(({ at, from, to, reason, before_publishing }, position) => (
              <Box key={position} sx={{ mt: 0.75 }}>
                <Typography>{`${formatDay(from, language)} → ${formatDay(to, language)}`}</Typography>
                <Muted>
                  {[reason, formatInstant(at), before_publishing && t('beforePublishing')]
                    .filter(Boolean)
                    .join(' · ')}
                </Muted>
                {position === 0 && !before_publishing && <MarkCorrectionButton id={id} from={from} to={to} />}
              </Box>
            ))}
          </Part>
        )}
        <Part title={t('mail')}>
          <MailList
            resource={transaction}
            id={id}
            whenNone={t(hasExtension('mail') ? 'noMail' : 'mailOff')}
          />
        </Part>
      </Stack>
    </Panel>
  );
}

function LinkActions({ id, link }: { id: number; link: string }) {
  const { t } = useI18n();
  const { can } = useProfile();
  const revoke = useAction((api) => api.call('POST transaction/revoke_link/:id', { id }), {
    question: { title: t('confirmRevoke'), detail: t('revokeHint'), yes: t('revoke') },
  });

  return (
    <>
      <Typography
        variant="body2"
        sx={{
          my: 1,
          p: 1,
          borderRadius: 1,
          bgcolor: 'background.default',
          overflowWrap: 'anywhere',
          userSelect: 'all',
        }}
      >
        {link}
      </Typography>
      <CopyButton text={link} label={t('copyLink')} />
      {can('update', transaction) && (
        <IconLabelButton
          size="small"
          color="inherit"
          icon={mdiLinkOff}
          label={t('revoke')}
          onClick={() => revoke.run()}
        />
      )}
    </>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <Strong component="h3" sx={{ mb: 0.25 }}>
        {title}
      </Strong>
      {children}
    </div>
  );
}
