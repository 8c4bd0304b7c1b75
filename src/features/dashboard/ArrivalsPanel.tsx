import { mdiFerry } from '@mdi/js';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { addDays, formatDay, startOfWeek } from '../../../contract/calendar-day';
import { dayIn } from '../../../contract/instant';
import { DASHBOARD_TEXTS } from '../../../i18n/dashboard';
import { useI18n, useTexts } from '../../providers';
import { Inline, Muted, Notice, Panel, QueryState } from '../../ui';
import { listWith } from './list-links';
import { MOST_ROWS, ROW_HEIGHT, ShipmentRows, useFirstShipments } from './ShipmentRows';

const TAB = { tab: 'arriving' };

/** What is still to arrive from Monday to Sunday, the earliest first. */
export function ArrivalsPanel() {
  const t = useTexts(DASHBOARD_TEXTS);
  const { language, timeZone, formatNumber } = useI18n();
  const query = useFirstShipments(TAB);
  const { rows = [], total } = query.data ?? {};
  const monday = startOfWeek(dayIn(new Date(), timeZone));

  const seeAll = Boolean(total) && (
    <Button size="small" component={Link} to={listWith(TAB)}>
      {t('seeAll', { count: formatNumber(total ?? 0) })}
    </Button>
  );
  return (
    <Panel flush title={t('arrivals')} actions={seeAll}>
      <Inline sx={{ px: 2, py: 1.5, minHeight: 56, justifyContent: 'space-between' }}>
        <Muted>{`${formatDay(monday, language)} – ${formatDay(addDays(monday, 6), language)}`}</Muted>
        <Button size="small" component={Link} to={listWith({ tab: 'open', arriving: 'next_week' })}>
          {t('nextWeek')}
        </Button>
      </Inline>
      <QueryState query={query} count={MOST_ROWS} variant="text" height={ROW_HEIGHT} sx={{ mx: 2 }} />
      {total === 0 && <Notice icon={mdiFerry} title={t('noArrivals')} />}
      <ShipmentRows
        rows={rows}
        detail={({ vessel, destination_port_name }) =>
          [vessel, destination_port_name].filter(Boolean).join(' → ')
        }
        aside={({ eta }) => <b>{formatDay(eta, language)}</b>}
      />
    </Panel>
  );
}
