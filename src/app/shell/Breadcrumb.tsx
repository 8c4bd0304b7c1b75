import { Breadcrumbs, Link as MuiLink } from '@mui/material';
import { Link, useLocation } from 'react-router-dom';
import { adminPath } from '../../../contract/paths';
import type { TextKey } from '../../../i18n/admin';
import { menuItems } from '../../../resources/define/menu-items';
import { catalogue, useI18n, useProfile, type I18n } from '../../providers';
import { listSearchIn } from '../../resource/paths';

const PAGES: Record<string, TextKey> = {
  account: 'account',
  permission: 'permissions',
  detail: 'detail',
  create: 'create',
  update: 'update',
};

/** What the menu and the pages call a part of the path. For a resource's pages, the mixed language shows the path's own words. */
function translated(segment: string, route: string, { t, label }: I18n): string | undefined {
  const item = menuItems(catalogue).find((each) => (each.route ?? each.key) === route);
  const named = item ?? catalogue.all.find(({ detail }) => detail?.route === route);
  const page = PAGES[segment.split('-').at(-1) ?? ''];
  return named ? label(named.label) : page && t(page);
}

export function Breadcrumb() {
  const i18n = useI18n();
  const { t } = i18n;
  const { can } = useProfile();
  const { pathname, state } = useLocation();
  const segments = pathname.split('/').filter(Boolean).slice(1);

  const crumbs = segments.map((segment, at) => {
    const route = segments.slice(0, at + 1).join('/');
    const resource = catalogue.all.find((candidate) => candidate.route === route);
    const isNamed = i18n.language !== 'mixed' || catalogue.screens.some((screen) => screen.route === route);
    const text = (isNamed && translated(segment, route, i18n)) || segment.replaceAll('-', ' ');
    const isLast = at === segments.length - 1;
    return resource && !isLast && can('view', resource) ? (
      <MuiLink key={route} component={Link} to={adminPath(route) + listSearchIn(state)} color="inherit">
        {text}
      </MuiLink>
    ) : (
      <span key={route} aria-current={isLast ? 'page' : undefined}>
        {text}
      </span>
    );
  });

  return (
    <Breadcrumbs
      aria-label={t('breadcrumb')}
      sx={{
        flex: 1,
        minWidth: 0,
        typography: 'body2',
        textTransform: i18n.language === 'mixed' ? 'capitalize' : undefined,
        '& ol': { flexWrap: 'nowrap' },
        '& .MuiBreadcrumbs-li': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
        // A phone has room for the last crumb only.
        '& li:not(:last-child)': { display: { xs: 'none', sm: 'block' } },
        '& [aria-current]': { color: 'text.primary', fontWeight: 600 },
      }}
    >
      {crumbs.length > 0 ? crumbs : <span>{t('dashboard')}</span>}
    </Breadcrumbs>
  );
}
