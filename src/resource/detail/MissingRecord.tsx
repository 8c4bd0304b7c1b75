import { mdiFileSearchOutline } from '@mdi/js';
import { Button, Card } from '@mui/material';
import { Link } from 'react-router-dom';
import { ApiError } from '../../../contract/api-error';
import { adminPath } from '../../../contract/paths';
import type { Resource } from '../../../resources/define';
import { useI18n } from '../../providers';
import { Notice, Page } from '../../ui';

interface MissingRecordProps {
  resource: Resource;
  error: unknown;
  onRetry(): unknown;
  /** Any failure is headed "not found", with its cause below. Otherwise only a record that does not exist is. */
  isAlwaysNotFound?: boolean;
}

/** A record's page, when the record could not be loaded. */
export function MissingRecord({ resource, error, onRetry, isAlwaysNotFound }: MissingRecordProps) {
  const i18n = useI18n();
  const isGone = error instanceof ApiError && [400, 404].includes(error.status);
  return (
    <Page title={i18n.label(resource.label)}>
      <Card>
        <Notice
          icon={mdiFileSearchOutline}
          title={isGone || isAlwaysNotFound ? i18n.t('notFound') : i18n.errorMessage(error)}
          hint={isAlwaysNotFound && !isGone ? i18n.errorMessage(error) : undefined}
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
