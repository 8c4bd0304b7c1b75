import { Typography } from '@mui/material';
import { daysBetween } from '../../../contract/calendar-day';
import { delayText } from '../../../i18n/shipment-summary';
import transaction from '../../../resources/transactions/transaction';
import { FieldValue } from '../../fields/FieldValue';
import { useI18n, useRow } from '../../providers';
import { Inline } from '../../ui';

/** The ETA, and by how many days it is later than the customer was promised, while the shipment is under way. */
export function EtaCell() {
  const row = useRow(transaction);
  const { language } = useI18n();
  const isAwaited = row.was_published && !row.arrived_on && !row.closed_on;
  const days = isAwaited && row.first_eta ? daysBetween(row.first_eta, row.eta) : 0;

  return (
    <Inline gap={0} sx={{ columnGap: 0.75 }}>
      <FieldValue resource={transaction} name="eta" row={row} />
      {days > 0 && (
        <Typography
          component="span"
          variant="body2"
          color="warning"
          title={delayText(days, language)}
          sx={{ fontWeight: 700 }}
        >
          +{days}
        </Typography>
      )}
    </Inline>
  );
}
