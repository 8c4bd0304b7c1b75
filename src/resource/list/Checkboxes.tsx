import { Checkbox } from '@mui/material';
import { useListContext } from 'react-admin';
import type { Row } from '../../../resources/define';
import { useI18n } from '../../providers';

/** Ticks the rows of this page. Those of other pages stay as they are. */
export function PageCheckbox() {
  const { t } = useI18n();
  const { data: rows = [], selectedIds, onSelect } = useListContext<Row>();
  const selected = rows.filter(({ id }) => selectedIds.includes(id)).length;
  const isAllSelected = selected > 0 && selected === rows.length;
  const onOtherPages = selectedIds.filter((id) => !rows.some((row) => row.id === id));
  return (
    <Checkbox
      size="small"
      checked={isAllSelected}
      indeterminate={selected > 0 && !isAllSelected}
      onChange={() => onSelect([...onOtherPages, ...(isAllSelected ? [] : rows.map(({ id }) => id))])}
      slotProps={{ input: { 'aria-label': t('selectAll') } }}
    />
  );
}

export function RowCheckbox({ id, name }: { id: number; name: string }) {
  const { t } = useI18n();
  const { selectedIds, onToggleItem } = useListContext<Row>();
  return (
    <Checkbox
      size="small"
      checked={selectedIds.includes(id)}
      onChange={() => onToggleItem(id)}
      slotProps={{ input: { 'aria-label': t('selectRow', { name }) } }}
    />
  );
}
