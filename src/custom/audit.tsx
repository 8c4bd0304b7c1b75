import { Card } from '@mui/material';
import historyScreen from '../../resources/screens/history';
import { useI18n } from '../providers';
import { HistoryList } from '../resource/history/HistoryList';
import { Page as Frame } from '../ui';

export function Page() {
  return (
    <Frame title={useI18n().label(historyScreen.label)}>
      <Card>
        <HistoryList />
      </Card>
    </Frame>
  );
}
