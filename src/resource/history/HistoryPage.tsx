import Card from '@mui/material/Card';
import { HISTORY } from '../../../resources/define/screens';
import { Page } from '../../ui/Page';
import { PickerProvider } from '../../fields/inputs/PickerProvider';
import { useI18n } from '../../providers/use-i18n';
import { HistoryList } from './HistoryList';

export function HistoryPage() {
  return (
    <Page title={useI18n().label(HISTORY.label)}>
      <Card>
        <PickerProvider>
          <HistoryList />
        </PickerProvider>
      </Card>
    </Page>
  );
}
