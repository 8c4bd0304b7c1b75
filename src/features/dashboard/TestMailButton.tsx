import { mdiEmailFastOutline } from '@mdi/js';
import { Button } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { useI18n, useProfile } from '../../providers';
import { Icon } from '../../ui';

const TestMailDialog = lazy(() => import('./TestMailDialog'));

/** Lets an administrator try the mail server. */
export function TestMailButton() {
  const { t } = useI18n();
  const { is_administrator, hasExtension } = useProfile();
  const [isOpen, setOpen] = useState(false);
  if (!is_administrator || !hasExtension('mail')) return null;

  return (
    <>
      <Button
        variant="outlined"
        startIcon={<Icon path={mdiEmailFastOutline} />}
        onClick={() => setOpen(true)}
      >
        {t('sendTestMail')}
      </Button>
      <Suspense>{isOpen && <TestMailDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
