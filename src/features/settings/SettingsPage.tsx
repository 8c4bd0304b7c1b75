import { mdiOpenInNew } from '@mdi/js';
import { Box, Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { PATHS } from '../../../contract/paths';
import { SETTINGS_TEXTS } from '../../../i18n/settings';
import settingsScreen from '../../../resources/screens/company-settings';
import setting from '../../../resources/website/setting';
import { useApi, useI18n, useTexts } from '../../providers';
import { Icon, Page, QueryState } from '../../ui';
import { TestMailButton } from '../dashboard/TestMailButton';
import { useIsSetupHidden } from '../dashboard/use-setup';
import { SettingsForm } from './SettingsForm';

/** Every setting on one page, in groups. The Setting list has the same records under their keys. */
export function SettingsPage() {
  const api = useApi();
  const { label } = useI18n();
  const t = useTexts(SETTINGS_TEXTS);
  const [isSetupHidden, setSetupHidden] = useIsSetupHidden();
  // The form never starts from an old copy.
  const query = useQuery({
    queryKey: [setting.name, 'all'],
    queryFn: () => api.getAll(setting, {}),
    gcTime: 0,
  });

  const actions = (
    <>
      {isSetupHidden && (
        <Button component={Link} to={PATHS.dashboard} onClick={() => setSetupHidden(false)}>
          {t('showChecklist')}
        </Button>
      )}
      <TestMailButton />
      <Button href={PATHS.home} target="_blank" endIcon={<Icon path={mdiOpenInNew} />}>
        {t('openWebsite')}
      </Button>
    </>
  );
  return (
    <Box sx={{ maxWidth: 1040 }}>
      <Page title={label(settingsScreen.label)} actions={actions}>
        {query.data ? (
          <SettingsForm rows={query.data} />
        ) : (
          <QueryState query={query} count={1} height={480} />
        )}
      </Page>
    </Box>
  );
}
