import {
  mdiChartBar,
  mdiCheckCircleOutline,
  mdiEyeOffOutline,
  mdiFerry,
  mdiPackageVariantClosed,
} from '@mdi/js';
import { Card, CardActionArea, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import type { CardKey } from '../../../contract/calls/dashboard';
import { useI18n } from '../../providers';
import { Grid, Icon, Muted, QueryState } from '../../ui';
import { cardLink } from './list-links';
import { useFigures } from './use-figures';

const HEIGHT = 104;
const ICONS: Record<CardKey, string> = {
  totalShipments: mdiPackageVariantClosed,
  inProgress: mdiFerry,
  closed: mdiCheckCircleOutline,
  unpublished: mdiEyeOffOutline,
};

export function Cards({ year, isLinked }: { year: number; isLinked: boolean }) {
  const i18n = useI18n();
  const cards = useFigures('GET dashboard', year);

  return (
    <Grid columns={{ xs: 'repeat(2, minmax(0, 1fr))', md: 'repeat(4, minmax(0, 1fr))' }}>
      <QueryState query={cards} count={Object.keys(ICONS).length} height={HEIGHT} />
      {cards.data?.map((card) => {
        const to = isLinked && cardLink(year, card);
        const content = (
          <Grid
            columns="1fr auto"
            gap={0}
            sx={{ alignContent: 'space-between', minHeight: HEIGHT - 2, p: 2 }}
          >
            <Muted sx={{ fontWeight: 600 }}>{card.title}</Muted>
            <Icon path={card.key ? ICONS[card.key] : mdiChartBar} color="primary" />
            <Typography sx={{ fontSize: '2rem', fontWeight: 700, lineHeight: 1.2, letterSpacing: '-0.02em' }}>
              {i18n.formatNumber(Number(card.total))}
            </Typography>
          </Grid>
        );
        return (
          <Card key={card.title} sx={{ overflow: 'visible' }}>
            {to ? (
              <CardActionArea component={Link} to={to}>
                {content}
              </CardActionArea>
            ) : (
              content
            )}
          </Card>
        );
      })}
    </Grid>
  );
}
