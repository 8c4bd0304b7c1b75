import { useI18n } from '../../providers';
import { Notice } from '../../ui';

export function Crashed() {
  const { t } = useI18n();
  return <Notice title={t('crashed')} onRetry={() => window.location.reload()} />;
}
