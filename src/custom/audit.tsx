import Card from '@mui/material/Card';
import { HISTORY } from '../../resources/define/screens';
import { useI18n } from '../providers/use-i18n';
import { HistoryList } from '../resource/history/HistoryList';
import { Page as Frame } from '../ui/Page';

export function Page() {
  return (
    <Frame title={useI18n().label(HISTORY.label)}>
      <Card>
        <HistoryList />
      </Card>
    </Frame>
  );
}
