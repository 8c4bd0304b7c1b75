import { mdiTrayFull } from '@mdi/js';
import { Button } from '@mui/material';
import { useListContext } from 'react-admin';
import { useI18n } from '../../providers';
import { Notice } from '../../ui';
import { useListFilter } from './use-list-filter';

/** Why a list shows no rows, and what to do next. */
export function EmptyList({ canAdd }: { canAdd: boolean }) {
  const i18n = useI18n();
  const { t } = i18n;
  const { error, refetch } = useListContext();
  const { isFiltered, reset, tab, leaveTab } = useListFilter();
  const resetButton = isFiltered && <Button onClick={reset}>{t('reset')}</Button>;

  if (error) {
    return (
      <Notice title={i18n.errorMessage(error)} onRetry={refetch}>
        {resetButton}
      </Notice>
    );
  }
  const ofWholeList = canAdd ? t('noDataAdd', { add: t('add') }) : undefined;
  const hint = isFiltered ? t('noDataFiltered') : tab ? t('noDataInTab') : ofWholeList;
  return (
    <Notice icon={mdiTrayFull} title={t('noData')} hint={hint}>
      {isFiltered && tab && <Button onClick={leaveTab}>{t('lookInAll')}</Button>}
      {resetButton}
    </Notice>
  );
}
