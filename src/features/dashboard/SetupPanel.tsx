import { mdiCheckCircle, mdiCircleOutline } from '@mdi/js';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { SetupSteps } from '../../../contract/calls/setup';
import { adminPath } from '../../../contract/paths';
import { SETUP_TEXTS } from '../../../i18n/setup';
import user from '../../../resources/access/user';
import settingsScreen from '../../../resources/screens/company-settings';
import transaction from '../../../resources/transactions/transaction';
import { useTexts } from '../../providers';
import { ImportButton } from '../../resource/import/ImportButton';
import { listPathOf } from '../../resource/paths';
import { Icon, Inline, Muted, Panel } from '../../ui';
import { CREATE_PATH } from '../shipments/paths';

const STEPS = ['brand', 'contacts', 'colleagues', 'shipments', 'mail', 'backups'] as const;

/** A new company's checklist. */
export function SetupPanel({ steps, onHide }: { steps: SetupSteps; onHide(): void }) {
  const t = useTexts(SETUP_TEXTS);
  const link = (text: keyof typeof SETUP_TEXTS, to: string, state?: object) => (
    <Button variant="outlined" component={Link} to={to} state={state}>
      {t(text)}
    </Button>
  );
  const actions: Partial<Record<keyof SetupSteps, ReactNode>> = {
    brand: link('openSettings', adminPath(settingsScreen.route)),
    contacts: link('openSettings', `${adminPath(settingsScreen.route)}#contacts`),
    colleagues: link('addUser', listPathOf(user), { modal: 'create' }),
    shipments: (
      <>
        {link('addShipment', CREATE_PATH)}
        <ImportButton resource={transaction} withoutChildren />
      </>
    ),
  };

  return (
    <Panel
      flush
      title={t('gettingStarted')}
      actions={
        <Button color="inherit" size="small" onClick={onHide}>
          {t('hide')}
        </Button>
      }
    >
      <Muted sx={{ px: 2, pb: 2 }}>
        {t('stepsDone', { done: STEPS.filter((step) => steps[step]).length, all: STEPS.length })}
      </Muted>
      <Box component="ol" sx={{ listStyle: 'none', m: 0, p: 0 }}>
        {STEPS.map((step) => (
          <Inline
            key={step}
            component="li"
            gap={1.5}
            sx={{ p: 2, pl: 6.5, borderTop: 1, borderColor: 'divider', position: 'relative' }}
          >
            <Icon
              path={steps[step] ? mdiCheckCircle : mdiCircleOutline}
              color={steps[step] ? 'success' : 'disabled'}
              fontSize="medium"
              titleAccess={t(steps[step] ? 'done' : 'toDo')}
              sx={{ position: 'absolute', left: 16, top: 15 }}
            />
            <Box sx={{ flex: '1 1 280px' }}>
              <Typography color={steps[step] ? 'textSecondary' : undefined} sx={{ fontWeight: 600 }}>
                {t(step)}
              </Typography>
              {!steps[step] && <Muted>{t(`${step}Hint`)}</Muted>}
            </Box>
            {/* The buttons stay mounted, because an import's dialog still has its result to show. */}
            <Inline sx={{ display: steps[step] || !actions[step] ? 'none' : 'flex' }}>{actions[step]}</Inline>
          </Inline>
        ))}
      </Box>
    </Panel>
  );
}
