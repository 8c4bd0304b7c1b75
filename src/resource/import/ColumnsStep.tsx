import {
  Alert,
  Autocomplete,
  FormControlLabel,
  Radio,
  RadioGroup,
  TextField,
  Typography,
} from '@mui/material';
import { DECIMAL_MARKS } from '../../../contract/amount';
import { DATE_ORDERS } from '../../../contract/import';
import { IMPORT_TEXTS } from '../../../i18n/import';
import type { Resource } from '../../../resources/define';
import { useI18n, useTexts } from '../../providers';
import { Grid, Inline, Select } from '../../ui';
import { MappingRow } from './MappingRow';
import type { Import, StepProps } from './use-import';

export function ColumnsStep({ resource, state, report }: StepProps & { resource: Resource }) {
  const t = useTexts(IMPORT_TEXTS);
  const { formatNumber } = useI18n();
  const { options, change, file } = state;
  const unused = report.columns.filter((heading) => !Object.values(report.mapping).includes(heading));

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

      <Question option="date_order" state={state} report={report} />
      <Question option="decimal_mark" state={state} report={report} />

      <Grid gap={{ xs: 2.5, sm: 2 }}>
        {report.fields.map((field) => (
          <MappingRow key={field.name} resource={resource} field={field} state={state} report={report} />
        ))}
      </Grid>
      {unused.length > 0 && <Alert severity="info">{t('unusedColumns', { names: unused.join(', ') })}</Alert>}
    </>
  );
}

const ANSWERS = { date_order: DATE_ORDERS, decimal_mark: DECIMAL_MARKS };

/** Asks what the file does not show. It stays once it is answered, so that the answer can be changed. */
function Question({
  option,
  state: { options, change },
  report,
}: StepProps & { option: keyof typeof ANSWERS }) {
  const t = useTexts(IMPORT_TEXTS);
  const answer = options[option];
  if (!answer && !report[`needs_${option}`]) return null;
  return (
    <Alert severity={answer ? 'info' : 'warning'}>
      <strong>{t(option)}</strong> {report.errors.find((error) => error.option === option)?.message}
      <RadioGroup aria-label={t(option)} value={answer ?? ''}>
        {ANSWERS[option].map((value) => (
          <FormControlLabel
            key={value}
            value={value}
            label={t(value)}
            control={<Radio size="small" onChange={() => change({ [option]: value })} />}
          />
        ))}
      </RadioGroup>
    </Alert>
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
