import Card from '@mui/material/Card';
import { HISTORY } from '../../../resources/define/screens';
import { Page } from '../../layout/Page';
import { PickerProvider } from '../../layout/PickerProvider';
import { useWords } from '../../providers/use-words';
import { HistoryList } from '../../screens/history/HistoryList';

export function HistoryPage() {
  return (
    <Page title={useWords().label(HISTORY.label)}>
      <Card>
        <PickerProvider>
          <HistoryList />
        </PickerProvider>
      </Card>
    </Page>
  );
}
