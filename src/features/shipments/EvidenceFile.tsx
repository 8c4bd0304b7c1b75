import { Box, Stack } from '@mui/material';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { Thumbnail, useAttachmentDownload } from '../../fields/files/Thumbnail';
import { useI18n } from '../../providers';
import { LinkButton, Muted } from '../../ui';
import type { Status } from './rows';

type Evidence = Status['evidences'][number];

export function EvidenceFile({ file, name, remark, shared, file_size, file_has_preview }: Evidence) {
  const { formatNumber, label } = useI18n();
  const attachment = {
    resource: transactionStatus,
    file,
    name: name ?? file,
    hasPreview: file_has_preview === 1,
  };
  const download = useAttachmentDownload(attachment);
  const size =
    file_size < 1e6
      ? `${formatNumber(Math.ceil(file_size / 1e3))} kB`
      : `${formatNumber(Math.round(file_size / 1e5) / 10)} MB`;

  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 1.5, mt: 1 }}>
      <Thumbnail size={48} {...attachment} />
      <Box sx={{ minWidth: 0 }}>
        <LinkButton onClick={download} sx={{ fontWeight: 600, textAlign: 'left' }}>
          {attachment.name}
        </LinkButton>
        <Muted>
          {[size, remark, shared && label(transactionStatus.fields.evidences.fields.shared.label)]
            .filter(Boolean)
            .join(' · ')}
        </Muted>
      </Box>
    </Stack>
  );
}
