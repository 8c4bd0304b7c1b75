import { ButtonBase, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { ATTENTION } from '../../../contract/attention';
import { useI18n } from '../../providers';
import { Grid, Muted, OUTLINE, Panel, QueryState } from '../../ui';
import { listWith } from './list-links';
import { useFigures } from './use-figures';

const HEIGHT = 64;

/** Today's open shipments that somebody should look at, whatever year the dashboard shows. */
export function AttentionPanel({ isLinked }: { isLinked: boolean }) {
  const i18n = useI18n();
  const totals = useFigures('GET dashboard/attention');

  return (
    <Panel title={i18n.t('needsAttention')}>
      <Grid columns="repeat(auto-fit, minmax(max(240px, 30%), 1fr))" gap={1.5}>
        <QueryState query={totals} count={Object.keys(ATTENTION).length} height={HEIGHT} />
        {totals.data?.map(({ key, total, days = 0 }) => (
          <ButtonBase
            key={key}
            component={Link}
            to={listWith({ attention: key })}
            disabled={!isLinked}
            sx={{
              justifyContent: 'start',
              gap: 1.5,
              minHeight: HEIGHT,
              px: 1.5,
              ...OUTLINE,
              '&:hover': { bgcolor: 'action.hover' },
            }}
          >
            <Typography
              color={total > 0 ? 'warning' : 'textSecondary'}
              sx={{ minWidth: 32, fontSize: '1.5rem', fontWeight: 700, textAlign: 'center' }}
            >
              {i18n.formatNumber(total)}
            </Typography>
            <div>
              <Typography sx={{ fontWeight: 600 }}>{i18n.label(ATTENTION[key])}</Typography>
              <Muted>{i18n.t(key, { days })}</Muted>
            </div>
          </ButtonBase>
        ))}
      </Grid>
    </Panel>
  );
}
