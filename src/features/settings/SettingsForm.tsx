import { Box, Card, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { ResourceContextProvider } from 'react-admin';
import { useLocation } from 'react-router-dom';
import setting from '../../../resources/website/setting';
import { browserPart } from '../../fields';
import { useI18n, useProfile } from '../../providers';
import { Grid, Muted } from '../../ui';
import { Form } from '../../ui/form/Form';
import { FormAlert } from '../../ui/form/FormAlert';
import { SubmitButton } from '../../ui/form/SubmitButton';
import { SaveBar } from '../../ui/SaveBar';
import { BrandPreview } from './BrandPreview';
import { groupsOf, type Setting } from './setting-inputs';
import { useSettingsForm } from './use-settings-form';

const GROUP = {
  mx: -2,
  px: { xs: 2, md: 3 },
  py: 3,
  columnGap: 5,
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

export function SettingsForm({ rows }: { rows: readonly Setting[] }) {
  const { t, label } = useI18n();
  const canUpdate = useProfile().can('update', setting);
  const [groups] = useState(() => groupsOf(rows));
  const { form, values, isDirty, save } = useSettingsForm(
    rows,
    groups.flatMap(({ fields }) => fields),
  );

  // The groups come after the page, too late for the browser to go to the one that a link names.
  const { hash } = useLocation();
  useEffect(() => void document.getElementById(hash.slice(1))?.scrollIntoView(), [hash]);

  return (
    <Card sx={{ p: 2, pt: 0, overflow: 'clip' }}>
      <ResourceContextProvider value={setting.name}>
        <Form form={form} onSubmit={save} sx={{ '& > .MuiAlert-root': { mt: 2 } }}>
          <FormAlert />
          {groups.map(({ name, fields, ...words }) => (
            <Grid
              key={name}
              id={name}
              component="section"
              aria-label={label(words.label)}
              columns={{ xs: 'minmax(0, 1fr)', md: 'minmax(0, 2fr) minmax(0, 3fr)' }}
              gap={3}
              sx={GROUP}
            >
              <div>
                <Typography variant="h2">{label(words.label)}</Typography>
                <Muted sx={{ mt: 0.5 }}>{label(words.hint)}</Muted>
                {name === 'brand' && <BrandPreview values={values} />}
              </div>
              <Grid gap={2.5} sx={{ alignContent: 'start' }}>
                {fields.map(({ key, field }) => {
                  const { Input } = browserPart(field);
                  return (
                    <Box key={key} data-field={key}>
                      <Input source={key} field={field} label={label(field.label)} disabled={!canUpdate} />
                    </Box>
                  );
                })}
              </Grid>
            </Grid>
          ))}
          {canUpdate && (
            <SaveBar isDirty={isDirty}>
              <SubmitButton>{t('savePage')}</SubmitButton>
            </SaveBar>
          )}
        </Form>
      </ResourceContextProvider>
    </Card>
  );
}
