import {
  Autocomplete,
  Box,
  TextField,
  Typography,
  type PopperProps,
  type TextFieldProps,
} from '@mui/material';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import type { MenuEntry } from '../../../contract/calls/accounts';
import { fold } from '../../../contract/folding';
import { catalogue, useCall, useI18n, useProfile } from '../../providers';
import { Muted } from '../../ui';
import { useDebounced } from '../../ui/use-debounced';
import { recordPath } from './record-path';

const TYPING_MS = 150;

interface Place {
  group: string;
  title: string;
  detail?: string;
  path: string;
}

function usePlaces(typed: string) {
  const { t, label } = useI18n();
  const { menus, can, hasExtension } = useProfile();
  const q = useDebounced(typed, TYPING_MS);
  const enabled = q !== '' && hasExtension('search');
  const { data: hits = [], error, isFetching } = useCall('GET search', { query: { q } }, { enabled });

  const screens = (entries: readonly MenuEntry[] = []): Place[] =>
    entries.flatMap(({ name, url, childrens }) => [
      ...(url?.startsWith('/') && fold(name).includes(fold(typed))
        ? [{ group: t('screens'), title: name, path: url }]
        : []),
      ...screens(childrens),
    ]);
  const records = (q === typed ? hits : []).flatMap(
    ({ resource: name, id, parent_id, display_id, title, detail }) => {
      const resource = catalogue.get(name);
      const path = recordPath(resource, id, parent_id, can);
      return path
        ? {
            group: label(resource.label),
            title: [display_id, title].filter(Boolean).join(' · '),
            detail,
            path,
          }
        : [];
    },
  );
  return { places: [...screens(menus), ...records], error, isLoading: isFetching || q !== typed };
}

/** The options stand in the dialog, not in a layer above it. */
const InPlace = ({ children }: PopperProps) => <div>{typeof children === 'function' ? null : children}</div>;

interface PlaceSearchProps {
  input: TextFieldProps;
  typed: string;
  onType(text: string): void;
  onClose(): void;
}

/** The screens and records that match what is typed. Choosing one goes there. */
export function PlaceSearch({ input, typed, onType, onClose }: PlaceSearchProps) {
  const i18n = useI18n();
  const navigate = useNavigate();
  const { places, error, isLoading } = usePlaces(typed.trim());

  return (
    <Autocomplete
      open
      autoHighlight
      forcePopupIcon={false}
      options={places}
      value={null}
      inputValue={typed}
      onInputChange={(_event, text, reason) => reason === 'input' && onType(text)}
      onClose={(_event, reason) => reason === 'escape' && onClose()}
      onChange={(_event, place) => {
        // Closing gives the focus back to where it was, which the next page does not have.
        flushSync(onClose);
        document.getElementById('content')?.focus({ preventScroll: true });
        if (place) void navigate(place.path);
      }}
      filterOptions={(options) => options}
      groupBy={({ group }) => group}
      getOptionLabel={({ title }) => title}
      getOptionKey={({ group, title, path }) => group + title + path}
      loading={isLoading}
      loadingText={i18n.t('loading')}
      noOptionsText={error ? i18n.errorMessage(error) : i18n.t('noOptions')}
      slots={{ popper: InPlace }}
      slotProps={{
        paper: { elevation: 0, sx: { border: 0 } },
        listbox: { sx: { maxHeight: '60dvh', pt: 0 } },
      }}
      renderInput={(own) => <TextField {...own} {...input} />}
      renderOption={({ key, ...item }, { title, detail }) => (
        <Box component="li" key={key} {...item} sx={{ '&&': { display: 'block' } }}>
          <Typography noWrap>{title}</Typography>
          <Muted noWrap>{detail}</Muted>
        </Box>
      )}
    />
  );
}
