import { mdiDownload, mdiFileDocumentOutline } from '@mdi/js';
import { ButtonBase } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Resource } from '../../../resources/define';
import { useApi, useI18n } from '../../providers';
import { Icon, IconLabelButton, Modal, OUTLINE, useDownload } from '../../ui';
import { BlobImage } from '../../ui/BlobImage';

export interface Attachment {
  resource: Resource;
  /** The name that the server gave it. */
  file: string;
  name: string;
  hasPreview: boolean;
}

export function useAttachmentDownload({ resource, file, name }: Omit<Attachment, 'hasPreview'>) {
  const { mutate } = useDownload(async (api) => ({
    name,
    blob: await api.getFile(resource.name, { file, kind: 'file' }),
  }));
  return () => mutate();
}

/** A private file as a small square. A picture opens larger; any other file downloads. */
export function Thumbnail({ size, ...attachment }: Attachment & { size: number }) {
  const { resource, file, name, hasPreview } = attachment;
  const { t } = useI18n();
  const api = useApi();
  const download = useAttachmentDownload(attachment);
  const [isOpen, setOpen] = useState(false);
  const { data: preview } = useQuery({
    queryKey: ['preview', file],
    queryFn: () => api.getFile(resource.name, { file, kind: 'preview' }),
    enabled: hasPreview,
    staleTime: 'static',
  });

  return (
    <>
      <ButtonBase
        aria-label={t(preview ? 'previewFile' : 'downloadFile', { name })}
        onClick={preview ? () => setOpen(true) : download}
        sx={{
          width: size,
          height: size,
          flex: 'none',
          overflow: 'hidden',
          ...OUTLINE,
          bgcolor: 'background.default',
        }}
      >
        {preview ? (
          <BlobImage blob={preview} alt="" sx={{ width: 1, height: 1, objectFit: 'cover' }} />
        ) : (
          <Icon path={mdiFileDocumentOutline} color="action" />
        )}
      </ButtonBase>
      {preview && isOpen && (
        <Modal title={name} maxWidth="md" onClose={() => setOpen(false)}>
          <BlobImage blob={preview} alt={name} sx={{ minHeight: 0, maxWidth: 1, objectFit: 'contain' }} />
          <IconLabelButton
            icon={mdiDownload}
            label={t('download')}
            variant="contained"
            onClick={download}
            sx={{ m: 2, ml: 'auto' }}
          />
        </Modal>
      )}
    </>
  );
}
