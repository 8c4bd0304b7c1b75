import { Box, Stack } from '@mui/material';
import type { Resource } from '../../../resources/define';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { Thumbnail, useAttachmentDownload } from '../../fields/files/Thumbnail';
import { useI18n } from '../../providers';
import { LinkButton, Muted } from '../../ui';
import type { Status } from './rows';

interface AttachedFileProps extends Pick<
  Status['evidences'][number],
  'file' | 'name' | 'remark' | 'shared' | 'file_size' | 'file_has_preview'
> {
  /** The resource whose record has the file. */
  resource: Resource;
}

/** A status's evidence, or a shipment's document. */
export function AttachedFile({
  resource,
  file,
  name,
  remark,
  shared,
  file_size,
  file_has_preview,
}: AttachedFileProps) {
  const { formatNumber, label } = useI18n();
  const attachment = {
    resource,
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
