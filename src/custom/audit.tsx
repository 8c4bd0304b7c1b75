import { Card } from '@mui/material';
import { HISTORY } from '../../resources/define/screens';
import { useI18n } from '../providers';
import { HistoryList } from '../resource/history/HistoryList';
import { Page as Frame } from '../ui';

export function Page() {
  return (
    <Frame title={useI18n().label(HISTORY.label)}>
      <Card>
        <HistoryList />
      </Card>
    </Frame>
  );
}
