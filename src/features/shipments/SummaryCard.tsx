import { Alert, Box, Card, Skeleton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { warningText } from '../../../contract/attention';
import { formatDay } from '../../../contract/calendar-day';
import type { ShipmentDetail } from '../../../contract/calls/shipments';
import type { Label } from '../../../contract/label';
import { JOB_TEXTS } from '../../../i18n/jobs';
import { isLate, summaryWords } from '../../../i18n/shipment-summary';
import { currentStatusOf, summaryOf } from '../../../i18n/tracking-facts';
import { ROUTE } from '../../../resources/transactions/parts/tabs';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useTexts } from '../../providers';
import { FieldLink } from '../../resource/FieldLink';
import { ColorDot, Grid, Muted } from '../../ui';
import { AddStatusButton } from './AddStatusButton';
import type { Shipment } from './rows';

const { fields } = transaction;
const LARGE = {
  fontSize: { xs: '1.125rem', sm: '1.375rem' },
  fontWeight: 700,
  lineHeight: 1.3,
  letterSpacing: '-0.01em',
};
const LINE = 'repeat(2, minmax(0, 1fr))';

interface SummaryCardProps {
  shipment?: Shipment;
  /** It is null if it could not be loaded, which the Status card tells. */
  tracking?: ShipmentDetail | null;
  readOnly?: boolean;
}

/** What one opens a shipment for: where it stands, when it arrives, whose it is, and what to do next. */
export function SummaryCard({ shipment, tracking, readOnly }: SummaryCardProps) {
  const t = useTexts(JOB_TEXTS);
  const { language } = useI18n();
  if (!shipment || tracking === undefined)
    return <Skeleton variant="rounded" sx={{ height: { xs: 400, md: 214 }, borderRadius: 1.5 }} />;

  const warnings = tracking?.attention ?? [];
  return (
    <Card component="section" aria-label={t('summary')} sx={{ overflowWrap: 'anywhere' }}>
      <Grid
        columns={{ xs: LINE, md: 'minmax(0, 2fr) minmax(0, 2fr) minmax(170px, 1fr)' }}
        sx={{ p: 2, alignItems: 'start' }}
      >
        {tracking && <Progress tracking={tracking} />}
        <Box
          sx={{
            gridColumn: { xs: '1 / -1', md: 3 },
            display: 'grid',
            justifyContent: { md: 'end' },
            '&:empty': { display: 'none' },
          }}
        >
          {!readOnly && <AddStatusButton />}
        </Box>
        {warnings.length > 0 && (
          <Alert
            severity="warning"
            role="status"
            aria-label={t('needsAttention')}
            sx={{ gridColumn: '1 / -1', py: 0 }}
          >
            {warnings.map((warning) => (
              <div key={warning.reason}>{warningText(warning, language)}</div>
            ))}
          </Alert>
        )}
      </Grid>
      <Facts shipment={shipment} />
    </Card>
  );
}

function Progress({ tracking }: { tracking: ShipmentDetail }) {
  const { t, language, formatInstant } = useI18n();
  const current = currentStatusOf(tracking);
  const summary = summaryOf(tracking);
  const { question, answer, note } = summaryWords(summary, language);

  return (
    <>
      <div>
        <Muted>{t('status')}</Muted>
        <Typography sx={LARGE}>
          {current && <ColorDot color={current.color} size={12} sx={{ mr: 1, mb: '2px' }} />}
          {current?.status ?? t('noStatus')}
        </Typography>
        {current && (
          <Muted>
            {[
              current.shippment_detail_name,
              current.port_name,
              formatInstant(current.date, current.time_zone),
            ]
              .filter(Boolean)
              .join(' · ')}
          </Muted>
        )}
      </div>
      <div>
        <Muted>{question}</Muted>
        <Typography sx={LARGE}>{answer}</Typography>
        <Muted sx={isLate(summary) ? { color: 'warning.main', fontWeight: 600 } : undefined}>
          {[note, summary.reason].filter(Boolean).join(' · ')}
        </Muted>
      </div>
    </>
  );
}

function Facts({ shipment }: { shipment: Shipment }) {
  const { language } = useI18n();
  const value = (name: keyof typeof fields) => (
    <FieldLink resource={transaction} name={name} row={shipment} />
  );
  const hasRoute = ROUTE.text(shipment, language) !== '';
  const days = `ETD ${formatDay(shipment.etd, language)} · ETA ${formatDay(shipment.eta, language)}`;

  return (
    <Grid
      component="dl"
      columns={{ xs: LINE, md: 'repeat(2, minmax(0, 4fr)) minmax(0, 5fr) repeat(2, minmax(0, 3fr))' }}
      sx={{ m: 0, p: 2, borderTop: 1, borderColor: 'divider' }}
    >
      <Fact label={fields.shipper_id.label}>{value('shipper_id')}</Fact>
      <Fact label={fields.consignee_id.label}>{value('consignee_id')}</Fact>
      <Fact label={ROUTE.label} note={days} isWide>
        {hasRoute ? (
          <>
            {value('origin_port_id')} → {value('destination_port_id')}
          </>
        ) : (
          '-'
        )}
      </Fact>
      <Fact
        label={fields.vessel.heading}
        note={[shipment.carrier, shipment.voyage].filter(Boolean).join(' · ')}
      >
        {value('vessel')}
      </Fact>
      <Fact label={fields.assignee_id.label}>{value('assignee_id')}</Fact>
    </Grid>
  );
}

function Fact({
  label,
  note,
  isWide,
  children,
}: {
  label: Label;
  note?: string;
  isWide?: boolean;
  children: ReactNode;
}) {
  return (
    <Box sx={{ gridColumn: isWide ? { xs: '1 / -1', md: 'auto' } : undefined }}>
      <Muted component="dt">{useI18n().label(label)}</Muted>
      <dd style={{ margin: 0 }}>
        <Typography sx={{ fontWeight: 600 }}>{children}</Typography>
        {note && <Muted>{note}</Muted>}
      </dd>
    </Box>
  );
}
