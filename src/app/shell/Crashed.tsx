import { useWords } from '../../providers/use-i18n';
import { Notice } from '../../ui/Notice';

export function Crashed() {
  const { t } = useWords();
  return <Notice title={t('crashed')} onRetry={() => window.location.reload()} />;
}
