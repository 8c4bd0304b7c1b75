import { mdiFileSearchOutline } from '@mdi/js';
import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import { Link } from 'react-router-dom';
import { ApiError } from '../../../contract/api-error';
import { adminPath } from '../../../contract/paths';
import type { Resource } from '../../../resources/define/resource';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useWords } from '../../providers/use-i18n';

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
  const words = useWords();
  const isGone = error instanceof ApiError && error.status === 404;
  return (
    <Page title={words.label(resource.label)}>
      <Card>
        <Notice
          icon={mdiFileSearchOutline}
          title={words.t('notFound')}
          hint={isGone ? undefined : words.error(error)}
          onRetry={isGone ? undefined : onRetry}
        >
          <Button component={Link} to={adminPath(resource.route)}>
            {words.t('back')}
          </Button>
        </Notice>
      </Card>
    </Page>
  );
}
