import { mdiClose, mdiMagnify } from '@mdi/js';
import { Box, TextField } from '@mui/material';
import { useState, type SubmitEvent } from 'react';
import { LIMITS } from '../../../contract/limits';
import { useI18n } from '../../providers';
import { Icon, IconAction } from '../../ui';
import { useListFilter } from './use-list-filter';

/** Searches on Enter. It follows the list when that changes by itself, as on Back. */
export function SearchBox() {
  const { t } = useI18n();
  const { search, setSearch } = useListFilter();
  const [typed, setTyped] = useState({ over: search, text: search });
  if (typed.over !== search) setTyped({ over: search, text: search });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setSearch(typed.text.trim());
  }

  function clear() {
    setTyped({ over: search, text: '' });
    setSearch('');
  }

  return (
    <Box component="form" onSubmit={submit} sx={{ flex: '1 1 140px', maxWidth: 320 }}>
      <TextField
        placeholder={t('search')}
        value={typed.text}
        onChange={(event) => setTyped({ over: search, text: event.target.value })}
        autoComplete="off"
        slotProps={{
          htmlInput: {
            role: 'searchbox',
            'aria-label': t('search'),
            enterKeyHint: 'search',
            maxLength: LIMITS.textLength,
          },
          input: {
            startAdornment: <Icon path={mdiMagnify} color="action" sx={{ mr: 1 }} />,
            endAdornment: typed.text && (
              <IconAction label={t('clearSearch')} icon={mdiClose} edge="end" onClick={clear} />
            ),
          },
        }}
      />
    </Box>
  );
}
