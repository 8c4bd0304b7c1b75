import { mdiWhatsapp } from '@mdi/js';
import { displayId } from '../../../contract/display-id';
import { whatsAppLink } from '../../../contract/links';
import { REPLY_OPENING } from '../../../i18n/customers';
import message from '../../../resources/website/message';
import { useCompany, useI18n, useRow } from '../../providers';
import { IconAction, IconLabelButton } from '../../ui';

/** Opens a chat with the sender of the contact message in the `RecordContext` around, if they gave a phone number. */
export function ReplyButton({ isInRow }: { isInRow?: boolean }) {
  const { t } = useI18n();
  const company = useCompany();
  const row = useRow(message);
  if (!('phone_international' in row) || typeof row.phone_international !== 'string') return null;

  const about = [row.cargo, [row.origin, row.destination].filter(Boolean).join(' → ')]
    .filter(Boolean)
    .join(', ');
  const link = whatsAppLink(
    row.phone_international,
    REPLY_OPENING[company.language](row.name, company.name, about && ` (${about})`),
  );
  const button = { icon: mdiWhatsapp, onClick: () => window.open(link, '_blank', 'noopener') };
  return isInRow ? (
    <IconAction {...button} label={`${t('replyByWhatsApp')} ${displayId(message.idPrefix, row.id)}`} />
  ) : (
    <IconLabelButton {...button} variant="outlined" label={t('replyByWhatsApp')} sx={{ mt: 2 }} />
  );
}
