import { mdiWhatsapp } from '@mdi/js';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDay } from '../../../contract/calendar-day';
import type { ShipmentDetail } from '../../../contract/calls/shipments';
import { whatsAppLink } from '../../../contract/links';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useProfile, useRow } from '../../providers';
import { MailList } from '../../resource/form/MailList';
import { MenuButton, Muted, Panel, Strong, useAction } from '../../ui';
import { LinkActions } from '../../ui/LinkActions';
import { MarkCorrectionButton } from './MarkCorrectionButton';

/** What the customer has been told, and the ways to tell them more. */
export function CustomerPanel({ shipment }: { shipment: ShipmentDetail }) {
  const { t, language, formatInstant } = useI18n();
  const { hasExtension } = useProfile();
  const { contacts = [], share_url } = shipment;
  const { id, eta_history = [] } = useRow(transaction);
  const anyone = {
    name: t('chooseInWhatsApp'),
    phone: null,
    international: null,
    text: shipment.whatsapp_text,
  };
  const chats = [...contacts, anyone].map(({ name, phone, international, text }) => ({
    label: [name, phone].filter(Boolean).join(' · '),
    onClick: () => window.open(whatsAppLink(international, text), '_blank', 'noopener'),
  }));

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
          {share_url && <ShipmentLink id={id} link={share_url} />}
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

function ShipmentLink({ id, link }: { id: number; link: string }) {
  const { t } = useI18n();
  const { can } = useProfile();
  const revoke = useAction((api) => api.call('POST transaction/revoke_link/:id', { id }), {
    question: { title: t('confirmRevoke'), detail: t('revokeHint'), yes: t('revoke') },
  });

  return <LinkActions link={link} onRevoke={can('update', transaction) && revoke.run} />;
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
