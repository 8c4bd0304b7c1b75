import { mdiChevronLeft, mdiChevronRight, mdiPageFirst, mdiPageLast } from '@mdi/js';
import { Button } from '@mui/material';
import { useListContext } from 'react-admin';
import type { TextKey } from '../../../i18n/admin';
import { useI18n } from '../../providers';
import { IconAction, Inline, Muted, Select } from '../../ui';

const PAGE_SIZES = [10, 20, 30, 50, 100];
const NUMBERED_PAGES = 5;

export function Pager({ name }: { name: string }) {
  const { t, formatNumber } = useI18n();
  const { page, perPage, total = 0, setPage, setPerPage, isPending } = useListContext();
  const last = Math.max(1, Math.ceil(total / perPage));
  const first = Math.max(1, Math.min(page - Math.floor(NUMBERED_PAGES / 2), last - NUMBERED_PAGES + 1));
  const numbers = Array.from({ length: Math.min(NUMBERED_PAGES, last) }, (_, at) => first + at);
  const range = {
    from: formatNumber(Math.min(total, (page - 1) * perPage + 1)),
    to: formatNumber(Math.min(total, page * perPage)),
    total: formatNumber(total),
  };
  const arrow = (text: TextKey, icon: string, to: number) => (
    <IconAction
      label={t(text)}
      icon={icon}
      disabled={to < 1 || to > last || to === page}
      onClick={() => setPage(to)}
    />
  );

  return (
    <Inline gap={1.5} sx={{ px: 2, py: 1.5, borderTop: 1, borderColor: 'divider', mt: '-1px' }}>
      <Muted sx={{ flex: 1, minWidth: 140, visibility: isPending ? 'hidden' : undefined }}>
        {t('showing', range)}
      </Muted>
      <Select
        fullWidth={false}
        choices={[...new Set([...PAGE_SIZES, perPage])].map((size) => [String(size), String(size)])}
        value={String(perPage)}
        onChange={(size) => setPerPage(Number(size))}
        slotProps={{
          select: {
            SelectDisplayProps: { 'aria-label': t('pageSize') },
            sx: { typography: 'body2', height: 32 },
          },
        }}
      />
      <Inline component="nav" aria-label={t('pages', { name })} gap={0} sx={{ mx: { xs: 'auto', sm: 0 } }}>
        {arrow('firstPage', mdiPageFirst, 1)}
        {arrow('previousPage', mdiChevronLeft, page - 1)}
        {numbers.map((each) => (
          <Button
            key={each}
            size="small"
            variant={each === page ? 'contained' : 'text'}
            color={each === page ? 'primary' : 'inherit'}
            aria-label={t('page', { page: each })}
            aria-current={each === page ? 'page' : undefined}
            onClick={() => setPage(each)}
            sx={{ minWidth: 32, px: 0.5 }}
          >
            {each}
          </Button>
        ))}
        {arrow('nextPage', mdiChevronRight, page + 1)}
        {arrow('lastPage', mdiPageLast, last)}
      </Inline>
    </Inline>
  );
}
