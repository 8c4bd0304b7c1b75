import { mdiArrowDown, mdiArrowUp, mdiSwapVertical } from '@mdi/js';
import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import type { ItemOf } from '../../../contract/calls';
import type { Resource } from '../../../resources/define';
import { asText } from '../../fields/browser-part';
import { FieldValue } from '../../fields/FieldValue';
import { useI18n, useProfile } from '../../providers';
import { IconAction, IconLabelButton, Modal, ModalContent, Notice, useAction } from '../../ui';

type Item = ItemOf<'GET {resource}'>;

/** Opens all of a resource's records in the order that visitors see, to be moved up and down. */
export function ReorderButton({ resource }: { resource: Resource }) {
  const { t } = useI18n();
  const { can, hasExtension } = useProfile();
  const loading = useAction((api) => api.callList('GET {resource}', { resource }), { success: null });
  if (!hasExtension('reorder') || !can('update', resource)) return null;

  return (
    <>
      <IconLabelButton
        variant="outlined"
        icon={mdiSwapVertical}
        label={t('reorder')}
        onClick={() => loading.run()}
      />
      {loading.data && <ReorderDialog resource={resource} stored={loading.data} onClose={loading.reset} />}
    </>
  );
}

interface ReorderDialogProps {
  resource: Resource;
  stored: Item[];
  onClose(): void;
}

function ReorderDialog({ resource, stored, onClose }: ReorderDialogProps) {
  const { t } = useI18n();
  const { sort, setSort } = useListContext();
  const [rows, setRows] = useState(stored);
  const [picture = ''] = resource.columns.filter((name) => name !== resource.title);
  const saving = useAction(async (api) => {
    await api.call('POST {resource}/reorder', { resource, body: { ids: rows.map(({ id }) => id) } });
    if (sort.field !== resource.orderBy) setSort({ field: resource.orderBy ?? 'id', order: 'ASC' });
    onClose();
  });

  // At either end the button stays and does nothing, since a disabled one would drop the keyboard's focus.
  const mover = (row: Item, to: number, text: 'moveUp' | 'moveDown', icon: string) => {
    const isPossible = to >= 0 && to < rows.length;
    return (
      <IconAction
        label={t(text, { name: asText(row[resource.title]) })}
        icon={icon}
        aria-disabled={!isPossible}
        onClick={() => isPossible && setRows(rows.filter((other) => other !== row).toSpliced(to, 0, row))}
        sx={{ opacity: isPossible ? 1 : 0.3 }}
      />
    );
  };

  const actions = (
    <Button type="submit" variant="contained" onClick={() => saving.run()} loading={saving.isPending}>
      {t('save')}
    </Button>
  );

  return (
    <Modal title={t('reorder')} onClose={onClose}>
      <ModalContent onCancel={onClose} actions={actions}>
        {rows.length === 0 && <Notice title={t('noData')} />}
        <Stack component="ol" sx={{ m: 0, p: 0, gap: 1 }}>
          {rows.map((row, at) => (
            <Stack key={row.id} component="li" direction="row" sx={{ alignItems: 'center', gap: 1.5 }}>
              <Typography color="textSecondary" sx={{ minWidth: 16 }}>
                {at + 1}
              </Typography>
              {picture && <FieldValue resource={resource} name={picture} row={row} />}
              <Typography noWrap sx={{ flex: 1 }}>
                {asText(row[resource.title])}
              </Typography>
              {mover(row, at - 1, 'moveUp', mdiArrowUp)}
              {mover(row, at + 1, 'moveDown', mdiArrowDown)}
            </Stack>
          ))}
        </Stack>
      </ModalContent>
    </Modal>
  );
}
