import { Box } from '@mui/material';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Row } from '../../../resources/define';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useProfile } from '../../providers';
import { PageForm } from '../../resource/form/PageForm';
import { Page, Panel } from '../../ui';
import { LEAVE } from '../../ui/use-discard';
import { copyIn } from './copy';
import { updatePath, viewPath, LIST_PATH } from './paths';

export function TransactionCreatePage() {
  const { t, label } = useI18n();
  const { can } = useProfile();
  const navigate = useNavigate();
  const initial = copyIn(useLocation().state);
  const [savedId, setSavedId] = useState<number>();

  function onSaved(row?: Row) {
    if (row && can('update', transaction)) void navigate(updatePath(row), { state: LEAVE });
    else if (row && can('view', transaction)) void navigate(viewPath(row), { state: LEAVE });
    // Someone who may only create has no page for it, and gets an empty form for the next one.
    else setSavedId(row?.id);
  }

  return (
    <Page title={t('addTitle', { name: label(transaction.formTitle) })}>
      <Box sx={{ maxWidth: 900 }}>
        <Panel title={t('transactionCreate')}>
          <PageForm
            key={savedId}
            resource={transaction}
            initial={initial}
            onSaved={onSaved}
            cancelTo={LIST_PATH}
          />
        </Panel>
      </Box>
    </Page>
  );
}
