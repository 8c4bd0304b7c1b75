import { useWords } from '../providers/use-words';
import { Notice } from './Notice';

export function Crashed() {
  const { t } = useWords();
  return <Notice title={t('crashed')} onRetry={() => window.location.reload()} />;
}
