import Typography from '@mui/material/Typography';
import { daysBetween } from '../../../contract/calendar-day';
import { delayText } from '../../../contract/shipment-news';
import type { Row } from '../../../resources/define/row';
import transaction from '../../../resources/transactions/transaction';
import { asText } from '../../fields/browser-part';
import { FieldValue } from '../../fields/FieldValue';
import { useWords } from '../../providers/use-words';

/** The ETA, and by how many days it is later than planned. */
export function EtaCell({ row }: { row: Row }) {
  const { language } = useWords();
  const dates = { eta: asText(row.eta), first_eta: asText(row.first_eta) };
  const days = daysBetween(dates.first_eta, dates.eta);

  return (
    <>
      <FieldValue resource={transaction} name="eta" row={row} />
      {days > 0 && (
        <Typography
          component="span"
          variant="body2"
          color="warning"
          title={delayText(dates, language)}
          sx={{ ml: 0.75, fontWeight: 700 }}
        >
          +{days}
        </Typography>
      )}
    </>
  );
}
