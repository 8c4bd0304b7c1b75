import { Alert, Autocomplete, Button, TextField, Typography } from '@mui/material';
import { IMPORT_TEXTS } from '../../../i18n/import';
import type { Resource } from '../../../resources/define';
import { useI18n, useTexts } from '../../providers';
import { Grid, Inline, Select } from '../../ui';
import { MappingRow } from './MappingRow';
import { Questions } from './Questions';
import type { Import, StepProps } from './use-import';

export function ColumnsStep({ resource, state, report }: StepProps & { resource: Resource }) {
  const t = useTexts(IMPORT_TEXTS);
  const { formatNumber } = useI18n();
  const { options, change, file } = state;
  const unused = report.unused_columns;

  return (
    <>
      <Inline gap={1.5}>
        <Typography sx={{ fontWeight: 600, flex: '1 1 220px', overflowWrap: 'anywhere' }}>
          {t(report.total_rows === 1 ? 'fileSummaryOfOne' : 'fileSummary', {
            name: file.name,
            rows: formatNumber(report.total_rows),
          })}
        </Typography>
        {report.sheets.length > 1 && (
          <Select
            label={t('sheet')}
            choices={report.sheets.map((name) => [name, name])}
            value={options.sheet ?? report.sheet}
            onChange={(sheet) => change({ sheet, mapping: undefined, header_row: undefined })}
            sx={{ width: 180 }}
          />
        )}
        {report.countries ? (
          <Countries state={state} offered={report.countries} />
        ) : (
          <TextField
            key={report.sheet}
            label={t('headerRow')}
            type="number"
            defaultValue={options.header_row ?? report.header_row}
            onChange={({ target }) =>
              change({
                header_row: Math.max(1, Math.trunc(Number(target.value))) || undefined,
                mapping: undefined,
              })
            }
            sx={{ width: 150 }}
          />
        )}
      </Inline>

      <Questions state={state} report={report} />
      {report.remembered_mapping && (
        <Alert
          severity="info"
          action={
            <Button
              color="inherit"
              size="small"
              onClick={() => change({ mapping: {} })}
              sx={{ whiteSpace: 'nowrap' }}
            >
              {t('forgetMapping')}
            </Button>
          }
        >
          {t('remembered')}
        </Alert>
      )}

      <Grid gap={{ xs: 2.5, sm: 2 }}>
        {report.fields.map((field) => (
          <MappingRow key={field.name} resource={resource} field={field} state={state} report={report} />
        ))}
      </Grid>
      {unused.length > 0 && <Alert severity="info">{t('unusedColumns', { names: unused.join(', ') })}</Alert>}
    </>
  );
}

function Countries({ state: { options, change }, offered }: { state: Import; offered: string[] }) {
  const t = useTexts(IMPORT_TEXTS);
  const { language } = useI18n();
  const names = new Intl.DisplayNames(language === 'id' ? 'id' : 'en', { type: 'region' });
  return (
    <Autocomplete
      multiple
      autoHighlight
      options={offered}
      value={options.countries ?? []}
      getOptionLabel={(code) => `${names.of(code)} (${code})`}
      onChange={(_event, countries) => change({ countries })}
      renderInput={(input) => (
        <TextField
          {...input}
          size="small"
          label={t('countries')}
          helperText={options.countries?.length ? ' ' : t('allCountries')}
        />
      )}
      sx={{ flex: '1 1 280px' }}
    />
  );
}
