import { mdiCheck, mdiWhatsapp } from '@mdi/js';
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import type { WhatsAppMessage } from '../../../contract/calls/shipments';
import { whatsAppLink } from '../../../contract/links';
import { CUSTOMER_TEXTS } from '../../../i18n/customers';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useTexts } from '../../providers';
import { Icon, Inline, Modal, ModalContent, Muted, Strong } from '../../ui';
import { PanelList } from './PanelList';

/** The links would make a message three times as long on the screen. */
const withoutLinks = (text: string) => text.replace(/\nhttp\S+(?=\n\n|$)/g, '');

/** The customers' messages about some shipments, to be sent one after the other. */
export function WhatsAppDialog({ messages, onClose }: { messages: WhatsAppMessage[]; onClose(): void }) {
  const t = useTexts(CUSTOMER_TEXTS);
  const { label } = useI18n();
  const [opened, setOpened] = useState<ReadonlySet<WhatsAppMessage>>(new Set());

  return (
    <Modal title={t('tellByWhatsApp')} fillsPhone ignoresBackdrop onClose={onClose}>
      <ModalContent
        actions={<Button onClick={onClose}>{t('done')}</Button>}
        sx={{ overflowWrap: 'anywhere' }}
      >
        <Muted>
          {messages.length > 0
            ? t('whatsAppHint', { done: opened.size, count: messages.length })
            : t('nonePublished')}
        </Muted>
        <PanelList label={t('tellByWhatsApp')}>
          {messages.map((message, at) => {
            const { role, name, phone, international, text } = message;
            const isOpened = opened.has(message);
            return (
              <li key={at}>
                <Inline>
                  <Box sx={{ flex: '1 1 160px', minWidth: 0 }}>
                    <Strong>{name}</Strong>
                    <Muted>{`${label(transaction.fields[`${role}_id`].label)} · ${phone ?? t('noPhone')}`}</Muted>
                  </Box>
                  <Button
                    variant={isOpened ? 'text' : 'outlined'}
                    href={whatsAppLink(international, text)}
                    target="_blank"
                    title={t('whatsAppTo', { name })}
                    startIcon={<Icon path={isOpened ? mdiCheck : mdiWhatsapp} />}
                    onClick={() => setOpened(new Set([...opened, message]))}
                  >
                    {isOpened ? t('opened') : 'WhatsApp'}
                  </Button>
                </Inline>
                <Muted
                  sx={{ mt: 1, p: 1, borderRadius: 1, bgcolor: 'background.default', whiteSpace: 'pre-line' }}
                >
                  {withoutLinks(text)}
                </Muted>
              </li>
            );
          })}
        </PanelList>
      </ModalContent>
    </Modal>
  );
}
