import { mdiClose, mdiTrashCanOutline } from '@mdi/js';
import { Button, Chip } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { LIMITS } from '../../../contract/limits';
import type { Row } from '../../../resources/define';
import { useI18n, useToast } from '../../providers';
import { IconAction, IconLabelButton } from '../../ui';
import { useSelectionUpkeep } from './use-selection-upkeep';

interface SelectionBarProps {
  onDelete?(ids: number[]): void;
  isDeleting: boolean;
  /** More that can be done with the selected rows. */
  children: ReactNode;
}

/** The selection, which lasts across pages, and what can be done with it. */
export function SelectionBar({ onDelete, isDeleting, children }: SelectionBarProps) {
  const { t, formatNumber } = useI18n();
  const toast = useToast();
  const { selectedIds, total = 0, filterValues, getData, onSelect } = useListContext<Row>();
  const selection = JSON.stringify(filterValues);
  useSelectionUpkeep();
  const matching = useMutation({
    async mutationFn() {
      if (total > LIMITS.pageSize)
        throw new Error(t('tooManyToSelect', { limit: formatNumber(LIMITS.pageSize) }));
      return { selection, rows: (await getData?.({ maxResults: LIMITS.pageSize })) ?? [] };
    },
    onSuccess: (found) => found.selection === selection && onSelect(found.rows.map(({ id }) => id)),
    onError: (error) => toast.failure(error),
  });
  if (selectedIds.length === 0) return null;

  return (
    <>
      <Chip role="status" label={t('selected', { count: formatNumber(selectedIds.length) })} />
      <IconAction
        label={t('clearSelection')}
        icon={mdiClose}
        onClick={() => onSelect([])}
        sx={{ ml: -0.75 }}
      />
      {selectedIds.length < total && (
        <Button loading={matching.isPending} onClick={() => matching.mutate()}>
          {t('selectMatching', { count: formatNumber(total) })}
        </Button>
      )}
      {children}
      {onDelete && (
        <IconLabelButton
          color="error"
          icon={mdiTrashCanOutline}
          label={t('delete')}
          onClick={() => onDelete(selectedIds)}
          loading={isDeleting}
        />
      )}
    </>
  );
}
