import Box from '@mui/material/Box';
import { useState } from 'react';
import { displayId } from '../../../contract/display-id';
import type { Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { asText } from '../../fields/browser-part';
import { useConfirm } from '../../ui/use-confirm';
import { useApi, useReload } from '../../providers/use-api';
import { useToast } from '../../providers/use-toast';
import { useI18n } from '../../providers/use-i18n';

/** Asks, deletes each row that can be, and says which were refused and why. */
export function useDeletion(resource: Resource, onDeleted: () => void) {
  const api = useApi();
  const reload = useReload();
  const confirm = useConfirm();
  const toast = useToast();
  const i18n = useI18n();
  const [isDeleting, setDeleting] = useState(false);
  const idOf = (row: Row) => displayId(resource.idPrefix, row.id);

  async function remove(rows: readonly Row[]): Promise<void> {
    const detail = rows
      .map((row) => (rows.length > 1 ? idOf(row) : `${idOf(row)} ${asText(row[resource.title])}`))
      .join(', ');
    if (!(await confirm({ title: i18n.t('confirmDelete'), detail, yes: i18n.t('yesDelete') }))) return;

    setDeleting(true);
    const refused: { row: Row; error: unknown }[] = [];
    for (const row of rows)
      await api.delete(resource.name, { id: row.id }).catch((error: unknown) => refused.push({ row, error }));
    await reload();
    setDeleting(false);
    if (refused.length < rows.length) onDeleted();

    if (refused.length === 0) return toast.success('deleted');
    // A dialog, because a reason that names other records takes longer to read than a toast lasts.
    await confirm({
      title: i18n.t('someRefused', { deleted: rows.length - refused.length, refused: refused.length }),
      detail: refused.map(({ row, error }) => (
        <Box key={row.id} component="p" sx={{ mt: 0, mb: 1 }}>
          <strong>{idOf(row)}</strong> {i18n.errorMessage(error)}
        </Box>
      )),
    });
  }
  return { remove, isDeleting };
}
