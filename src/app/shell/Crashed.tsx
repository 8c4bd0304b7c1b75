import { useI18n } from '../../providers/use-i18n';
import { Notice } from '../../ui/Notice';

export function Crashed() {
  const { t } = useI18n();
  return <Notice title={t('crashed')} onRetry={() => window.location.reload()} />;
}
