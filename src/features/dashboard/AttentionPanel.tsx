import { mdiCheckCircleOutline } from '@mdi/js';
import { Box, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { ATTENTION, warningText } from '../../../contract/attention';
import { DASHBOARD_TEXTS } from '../../../i18n/dashboard';
import { useI18n, useProfile, useTexts } from '../../providers';
import { Inline, Notice, OUTLINE, Panel, QueryState } from '../../ui';
import { listWith } from './list-links';
import { MOST_ROWS, ROW_HEIGHT, ShipmentRows, useFirstShipments, useShowsRows } from './ShipmentRows';
import { useFigures } from './use-figures';

const TAB = { tab: 'attention' };

/** The shipments that somebody should look at today: the user's own first, and of those the most urgent. */
export function AttentionPanel({ isLinked }: { isLinked: boolean }) {
  const t = useTexts(DASHBOARD_TEXTS);
  const { language, formatNumber } = useI18n();
  const { user } = useProfile();
  const showsRows = useShowsRows();
  const mine = useFirstShipments({ ...TAB, mine: 1 });
  const all = useFirstShipments(TAB);
  const isMine = ({ assignee_id }: { assignee_id: number | null }) => assignee_id === user.id;
  const rows = mine.data && all.data && [...mine.data.rows, ...all.data.rows.filter((row) => !isMine(row))];

  const seeAll = all.data && all.data.total > 0 && (
    <Button size="small" component={Link} to={listWith(TAB)}>
      {t('seeAll', { count: formatNumber(all.data.total) })}
    </Button>
  );
  return (
    <Panel flush title={t('needsAttention')} actions={seeAll}>
      <Reasons isLinked={isLinked} />
      {showsRows && !rows && (
        <QueryState
          query={all.data ? mine : all}
          count={MOST_ROWS}
          variant="text"
          height={ROW_HEIGHT}
          sx={{ mx: 2 }}
        />
      )}
      {rows?.length === 0 && <Notice icon={mdiCheckCircleOutline} title={t('allIsWell')} />}
      <ShipmentRows
        rows={rows?.slice(0, MOST_ROWS) ?? []}
        detail={({ attention: [first, ...others] = [] }) => (
          <>
            <Box component="span" sx={{ color: 'warning.main', fontWeight: 600 }}>
              {first && warningText(first, language)}
            </Box>
            {others.length > 0 && ` +${others.length}`}
          </>
        )}
        aside={(row) => (isMine(row) ? <b>{t('yours')}</b> : row.assignee_name)}
      />
    </Panel>
  );
}

/** How many shipments have each reason. */
function Reasons({ isLinked }: { isLinked: boolean }) {
  const t = useTexts(DASHBOARD_TEXTS);
  const { label, formatNumber } = useI18n();
  const totals = useFigures('GET dashboard/attention');
  return (
    <Inline gap={0.75} sx={{ px: 2, py: 1.5 }}>
      <QueryState query={totals} count={Object.keys(ATTENTION).length} width={88} height={32} />
      {totals.data?.map(({ key, total, days = 0 }) => (
        <Button
          key={key}
          size="small"
          color="inherit"
          title={t(key, { days })}
          {...(isLinked ? { component: Link, to: listWith({ ...TAB, attention: key }) } : { disabled: true })}
          sx={{ ...OUTLINE, gap: 0.75, px: 1, fontWeight: 500, '&:disabled': { color: 'inherit' } }}
        >
          <Box component="b" sx={{ color: total > 0 ? 'warning.main' : 'text.secondary' }}>
            {formatNumber(total)}
          </Box>
          {label(ATTENTION[key])}
        </Button>
      ))}
    </Inline>
  );
}
