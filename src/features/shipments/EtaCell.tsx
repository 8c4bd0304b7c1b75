import Typography from '@mui/material/Typography';
import { daysBetween } from '../../../contract/calendar-day';
import { delayText } from '../../../i18n/shipment-summary';
import type { Row } from '../../../resources/define/row';
import transaction from '../../../resources/transactions/transaction';
import { asText } from '../../fields/browser-part';
import { FieldValue } from '../../fields/FieldValue';
import { useI18n } from '../../providers/use-i18n';

/** The ETA, and by how many days it is later than the customer was promised, while the shipment is under way. */
export function EtaCell({ row }: { row: Row }) {
  const { language } = useI18n();
  const isAwaited = row.was_published && !row.arrived_on && !row.closed_on;
  const days = isAwaited ? daysBetween(asText(row.first_eta), asText(row.eta)) : 0;

  return (
    <>
      <FieldValue resource={transaction} name="eta" row={row} />
      {days > 0 && (
        <Typography
          component="span"
          variant="body2"
          color="warning"
          title={delayText(days, language)}
          sx={{ ml: 0.75, fontWeight: 700 }}
        >
          +{days}
        </Typography>
      )}
    </>
  );
}
