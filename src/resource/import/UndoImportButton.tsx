import { mdiUndo } from '@mdi/js';
import type { ButtonProps } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { displayId } from '../../../contract/display-id';
import { IMPORT_TEXTS } from '../../../i18n/import';
import type { Resource } from '../../../resources/define';
import { catalogue, useApi, useI18n, useProfile, useTexts } from '../../providers';
import { IconLabelButton, useConfirm } from '../../ui';
import { ReportTable } from './ReportTable';

interface UndoImportButtonProps extends Pick<ButtonProps, 'size' | 'sx'> {
  importId: number;
  resource: Resource;
  onUndone?(): void;
}

/** Asks, undoes an import, and says which records had to stay. */
export function UndoImportButton({ importId, resource, onUndone, ...button }: UndoImportButtonProps) {
  const t = useTexts(IMPORT_TEXTS);
  const { formatNumber, errorMessage } = useI18n();
  const { can } = useProfile();
  const api = useApi();
  const confirm = useConfirm();
  const undoing = useMutation({
    mutationFn: () => api.call('POST import/undo/:id', { id: importId }),
    onSuccess({ undone, kept, also_kept }) {
      const rows = [...kept, ...also_kept].map(({ id, resource: name, reason }) => [
        displayId(catalogue.get(name).idPrefix, id),
        reason,
      ]);
      onUndone?.();
      void confirm({
        title: t('undoResult', { undone: formatNumber(undone), kept: formatNumber(kept.length) }),
        detail: rows.length > 0 && (
          <ReportTable title={t('keptTitle')} headings={['ID', t('why')]} rows={rows} wrapped={1} />
        ),
      });
    },
    onError: (error) => void confirm({ title: t('undoImport'), detail: errorMessage(error) }),
  });
  if (!can('update', resource) && !can('delete', resource)) return null;

  async function undo() {
    if (await confirm({ title: t('confirmUndo'), detail: t('undoHint'), yes: t('undoImport') }))
      undoing.mutate();
  }
  return (
    <IconLabelButton
      {...button}
      variant="outlined"
      icon={mdiUndo}
      label={t('undoImport')}
      onClick={() => void undo()}
      loading={undoing.isPending}
    />
  );
}
