import { mdiFileSearchOutline } from '@mdi/js';
import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import { Link } from 'react-router-dom';
import { ApiError } from '../../../contract/api-error';
import { adminPath } from '../../../contract/paths';
import type { Resource } from '../../../resources/define/resource';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useI18n } from '../../providers/use-i18n';

/** A record's page, when the record could not be loaded. */
export function MissingRecord({
  resource,
  error,
  onRetry,
}: {
  resource: Resource;
  error: unknown;
  onRetry(): unknown;
}) {
  const i18n = useI18n();
  const isGone = error instanceof ApiError && error.status === 404;
  return (
    <Page title={i18n.label(resource.label)}>
      <Card>
        <Notice
          icon={mdiFileSearchOutline}
          title={i18n.t('notFound')}
          hint={isGone ? undefined : i18n.errorMessage(error)}
          onRetry={isGone ? undefined : onRetry}
        >
          <Button component={Link} to={adminPath(resource.route)}>
            {i18n.t('back')}
          </Button>
        </Notice>
      </Card>
    </Page>
  );
}
