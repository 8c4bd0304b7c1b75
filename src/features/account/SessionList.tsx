import { Button, Typography } from '@mui/material';
import { useApi, useCall, useI18n, useToast } from '../../providers';
import { Grid, Muted, QueryState } from '../../ui';

/** In the order in which they are told apart: every browser also claims to be the ones after it. */
const BROWSERS = { Edg: 'Edge', OPR: 'Opera', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' };
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  Windows: 'Windows',
  Mac: 'macOS',
  Linux: 'Linux',
};

function deviceOf(agent: string): string {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([mark]) => agent.includes(mark))?.[1] ?? [],
  );
  return names.join(', ') || agent;
}

/** The user's signed-in browsers or API tokens, each with the button that ends it. */
export function SessionList({ kind }: { kind: 'sessions' | 'tokens' }) {
  const api = useApi();
  const toast = useToast();
  const { t, formatInstant } = useI18n();
  const query = useCall(`GET auth/${kind}`, {});
  const { data, refetch } = query;
  if (query.error) return <QueryState query={query} />;

  const end = (id: number) =>
    api.call(`DELETE auth/${kind}/:id`, { id }).then(() => refetch(), toast.failure);
  return data?.map(({ id, name, agent, address, last_used_at, ended_at, is_current }) => (
    <Grid key={id} columns="1fr auto" sx={{ alignItems: 'center', py: 1, overflowWrap: 'anywhere' }}>
      <div>
        <Typography sx={{ fontWeight: 600 }}>
          {name ?? [deviceOf(agent ?? ''), address].filter(Boolean).join(' · ')}
        </Typography>
        <Muted>
          {is_current
            ? t('thisBrowser')
            : t(ended_at ? 'endedAt' : 'lastUsed', { at: formatInstant(ended_at ?? last_used_at) })}
        </Muted>
      </div>
      {!is_current && (
        <Button size="small" color="error" onClick={() => void end(id)}>
          {t(ended_at ? 'delete' : name ? 'revoke' : 'logout')}
        </Button>
      )}
    </Grid>
  ));
}
