import { mdiMagnify } from '@mdi/js';
import { Dialog, TextField } from '@mui/material';
import { useEffect, useState } from 'react';
import { useI18n } from '../../providers';
import { IconAction, useModule } from '../../ui';

const loadPlaces = () => import('./PlaceSearch');

/** Ctrl+K, and its button: a search over the screens and every record that the user may view. */
export function FindAnything() {
  const { t } = useI18n();
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    function open(event: KeyboardEvent) {
      if (event.key?.toLowerCase() !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setOpen(true);
    }
    window.addEventListener('keydown', open);
    return () => window.removeEventListener('keydown', open);
  }, []);

  return (
    <>
      <IconAction
        size="medium"
        label={`${t('findAnything')} (Ctrl+K)`}
        icon={mdiMagnify}
        onClick={() => setOpen(true)}
      />
      {isOpen && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** The select's code comes on first use. Until then a plain input takes what is typed. */
function SearchDialog({ onClose }: { onClose(): void }) {
  const { t } = useI18n();
  const places = useModule(loadPlaces);
  const [typed, setTyped] = useState('');
  const input = {
    autoFocus: true,
    label: t('findAnything'),
    placeholder: t('findHint'),
    size: 'medium',
    sx: { m: 2, mb: 1, width: 'calc(100% - 32px)' },
  } as const;

  return (
    <Dialog
      open
      fullWidth
      onClose={onClose}
      slotProps={{
        paper: {
          'aria-label': t('findAnything'),
          sx: { alignSelf: 'start', m: 2, mt: '10dvh', width: '100%' },
        },
      }}
    >
      {places ? (
        <places.PlaceSearch {...{ input, typed, onClose }} onType={setTyped} />
      ) : (
        <TextField {...input} value={typed} onChange={(event) => setTyped(event.target.value)} />
      )}
    </Dialog>
  );
}
