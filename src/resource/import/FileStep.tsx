import { mdiFileTableOutline, mdiPaperclip, mdiTrayArrowDown } from '@mdi/js';
import { Alert, Box } from '@mui/material';
import { useState, type DragEvent } from 'react';
import { SHEET_FORMATS, type SheetFormat } from '../../../contract/import';
import { LIMITS, MIB } from '../../../contract/limits';
import { IMPORT_TEXTS } from '../../../i18n/import';
import type { Resource } from '../../../resources/define';
import { useI18n, useTexts } from '../../providers';
import { Inline, MenuButton, Notice, useDownload } from '../../ui';
import { FileButton } from '../../ui/FileButton';

export function FileStep({ resource, onFile }: { resource: Resource; onFile(file: File): void }) {
  const t = useTexts(IMPORT_TEXTS);
  const { formatNumber } = useI18n();
  const template = useDownload((api, format: SheetFormat) => api.getTemplate(resource.name, { format }));
  const [isOver, setOver] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  const drag = (isEntering: boolean) => (event: DragEvent) => {
    event.preventDefault();
    setOver(isEntering);
  };

  function drop(event: DragEvent) {
    drag(false)(event);
    const [file] = event.dataTransfer.files;
    if (file && file.size > LIMITS.importBytes)
      setRefusal(t('fileTooLarge', { name: file.name, mib: LIMITS.importBytes / MIB }));
    else if (file) onFile(file);
  }

  const templates = SHEET_FORMATS.map((format) => ({
    label: t(format),
    onClick: () => template.mutate(format),
  }));

  return (
    <>
      {refusal && <Alert severity="error">{refusal}</Alert>}
      <Box
        onDragOver={drag(true)}
        onDragLeave={drag(false)}
        onDrop={drop}
        sx={{
          border: '2px dashed',
          borderColor: isOver ? 'primary.main' : 'divider',
          borderRadius: 2,
          bgcolor: isOver ? 'action.hover' : undefined,
        }}
      >
        <Notice
          icon={mdiFileTableOutline}
          title={t('dropFile')}
          hint={t('importKinds', { rows: formatNumber(LIMITS.importRows) })}
        >
          <Inline sx={{ justifyContent: 'center', pt: 1 }}>
            <FileButton
              name="file"
              icon={mdiPaperclip}
              maxBytes={LIMITS.importBytes}
              onFile={onFile}
              onRefuse={setRefusal}
            >
              {t('chooseFile')}
            </FileButton>
            <MenuButton variant="text" icon={mdiTrayArrowDown} items={templates}>
              {t('template')}
            </MenuButton>
          </Inline>
        </Notice>
      </Box>
    </>
  );
}
