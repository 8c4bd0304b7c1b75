import { mdiHistory } from '@mdi/js';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import useMediaQuery from '@mui/material/useMediaQuery';
import { lazy, Suspense, useState } from 'react';
import { displayId } from '../../../contract/display-id';
import type { Resource } from '../../../resources/define/resource';
import { HISTORY } from '../../../resources/define/screens';
import { DialogCloser } from '../../ui/DialogCloser';
import { Icon } from '../../ui/Icon';
import { PHONE } from '../../app/theme';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';

const HistoryList = lazy(async () => ({ default: (await import('./HistoryList')).HistoryList }));

/** Opens the history of one record. */
export function HistoryButton({ resource, id }: { resource: Resource; id: number }) {
  const { t, label } = useI18n();
  const { hasExtension, permissions } = useProfile();
  const [isOpen, setOpen] = useState(false);
  const isPhone = useMediaQuery(PHONE, { noSsr: true });
  if (!hasExtension('history') || !permissions.includes(HISTORY.permission)) return null;

  return (
    <>
      <Button color="inherit" startIcon={<Icon path={mdiHistory} />} onClick={() => setOpen(true)}>
        {label(HISTORY.label)}
      </Button>
      {isOpen && (
        <Dialog open fullWidth maxWidth="md" fullScreen={isPhone} onClose={() => setOpen(false)}>
          <DialogTitle variant="h2">{t('historyOf', { name: displayId(resource.idPrefix, id) })}</DialogTitle>
          <DialogContent dividers sx={{ p: 0, borderBottom: 0 }}>
            <Suspense>
              <HistoryList of={{ resource, id }} />
            </Suspense>
          </DialogContent>
          <DialogCloser onClick={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
