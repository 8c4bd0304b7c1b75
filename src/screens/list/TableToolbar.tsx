import { mdiTrashCanOutline } from '@mdi/js';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { formatDay } from '../../../contract/calendar-day';
import { CONDITIONS, type Filter } from '../../../contract/filters';
import { asText } from '../../fields/browser-part';
import { Icon } from '../../layout/Icon';
import { useWords } from '../../providers/use-words';
import { ColumnChooser } from './ColumnChooser';
import type { Columns } from './columns';
import { SearchBox } from './SearchBox';
import { useListFilter } from './use-list-filter';

interface TableToolbarProps {
  columns: Columns;
  selected: number;
  onDelete?(): void;
  isDeleting: boolean;
}

export function TableToolbar({ columns, selected, onDelete, isDeleting }: TableToolbarProps) {
  const { t, language } = useWords();
  const { filters, setColumnFilter } = useListFilter();

  function describe({ field, condition, value }: Filter): string {
    const column = columns.all.find(({ key }) => key === field);
    const operand =
      column?.filter === 'boolean' && value
        ? t(value === '1' ? 'true' : 'false')
        : formatDay(asText(value), language);
    return `${column?.heading ?? field}: ${CONDITIONS.includes(condition) ? t(condition) : condition} ${operand}`.trim();
  }

  return (
    <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1, p: 2, pb: 1.75 }}>
      <SearchBox />
      {filters.map((filter) => (
        <Chip
          key={filter.field}
          color="primary"
          variant="outlined"
          label={describe(filter)}
          onDelete={() => setColumnFilter(filter.field)}
        />
      ))}
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1, ml: 'auto' }}>
        {selected > 0 && (
          <Typography variant="body2" color="textSecondary" role="status" noWrap>
            {t('selected', { count: selected })}
          </Typography>
        )}
        {selected > 0 && onDelete && (
          <Button
            color="error"
            startIcon={<Icon path={mdiTrashCanOutline} />}
            onClick={onDelete}
            loading={isDeleting}
          >
            {t('delete')}
          </Button>
        )}
        <ColumnChooser columns={columns} />
      </Stack>
    </Stack>
  );
}
