import { Alert, FormControlLabel, Radio, RadioGroup, TextField } from '@mui/material';
import { DECIMAL_MARKS } from '../../../contract/amount';
import { YEARS } from '../../../contract/calendar-day';
import { DATE_ORDERS } from '../../../contract/import';
import { IMPORT_TEXTS } from '../../../i18n/import';
import { useI18n, useTexts } from '../../providers';
import { LabelledCheckbox } from '../../ui';
import type { StepProps } from './use-import';

/** Asks what the file does not show. A question stays once it is answered, so that the answer can be changed. */
export function Questions({ state, report }: StepProps) {
  const t = useTexts(IMPORT_TEXTS);
  const { formatNumber } = useI18n();
  return (
    <>
      <Question option="date_order" state={state} report={report} />
      <YearQuestion state={state} report={report} />
      <Question option="decimal_mark" state={state} report={report} />
      {report.hidden_rows > 0 && (
        <LabelledCheckbox
          label={t('includeHidden', { count: formatNumber(report.hidden_rows) })}
          checked={state.options.include_hidden ?? false}
          onChange={(_event, include_hidden) => state.change({ include_hidden })}
        />
      )}
    </>
  );
}

const ANSWERS = { date_order: DATE_ORDERS, decimal_mark: DECIMAL_MARKS };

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

function YearQuestion({ state: { options, change }, report }: StepProps) {
  const t = useTexts(IMPORT_TEXTS);
  if (!('year' in options) && !report.needs_year) return null;
  const answer = (text: string) => {
    const year = Number(text);
    change({ year: Number.isInteger(year) && year >= YEARS.first && year <= YEARS.last ? year : undefined });
  };
  return (
    <Alert severity={options.year ? 'info' : 'warning'}>
      <strong>{t('whichYear')}</strong> {report.errors.find((error) => error.option === 'year')?.message}{' '}
      {t('yearHint')}
      <TextField
        label={t('year')}
        defaultValue={options.year}
        onChange={({ target }) => answer(target.value)}
        slotProps={{ htmlInput: { inputMode: 'numeric', maxLength: 4 } }}
        sx={{ display: 'flex', mt: 1.5, width: 120, bgcolor: 'background.paper' }}
      />
    </Alert>
  );
}
