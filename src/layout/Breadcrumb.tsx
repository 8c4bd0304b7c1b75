import Breadcrumbs from '@mui/material/Breadcrumbs';
import MuiLink from '@mui/material/Link';
import { Link, useLocation } from 'react-router-dom';
import { adminPath } from '../../contract/paths';
import { catalogue } from '../catalogue';
import { useProfile } from '../providers/use-profile';
import { useWords } from '../providers/use-words';

export function Breadcrumb() {
  const { t } = useWords();
  const { may } = useProfile();
  const segments = useLocation().pathname.split('/').filter(Boolean).slice(1);

  const crumbs = segments.map((segment, at) => {
    const route = segments.slice(0, at + 1).join('/');
    const resource = catalogue.all.find((candidate) => candidate.route === route);
    const text = segment.replaceAll('-', ' ');
    const isLast = at === segments.length - 1;
    return resource && !isLast && may('view', resource) ? (
      <MuiLink key={route} component={Link} to={adminPath(route)} color="inherit">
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
        textTransform: 'capitalize',
        '& ol': { flexWrap: 'nowrap' },
        '& .MuiBreadcrumbs-li': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
        '& [aria-current]': { color: 'text.primary', fontWeight: 600 },
      }}
    >
      {crumbs.length > 0 ? crumbs : <span>{t('dashboard')}</span>}
    </Breadcrumbs>
  );
}
