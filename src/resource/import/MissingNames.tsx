import { Alert, AlertTitle, Box, FormControlLabel, Radio, RadioGroup } from '@mui/material';
import { IMPORT_TEXTS } from '../../../i18n/import';
import { useI18n, useTexts } from '../../providers';
import { Grid, LabelledCheckbox } from '../../ui';
import type { StepProps } from './use-import';

const SHOWN_NAMES = 12;

/** Lists the names that no record has, and offers to create them. */
export function MissingNames({ state: { options, change }, report: { missing } }: StepProps) {
  const t = useTexts(IMPORT_TEXTS);
  const { formatNumber } = useI18n();
  return (
    <Alert severity="info" sx={{ overflowWrap: 'anywhere' }}>
      <AlertTitle>{t('missingNames')}</AlertTitle>
      {missing.map(({ field, label, names, count, may_create }) => (
        <Box key={field} sx={{ mb: 0.5 }}>
          <strong>
            {label}
            {!may_create && ` (${t('cannotCreate')})`}:
          </strong>{' '}
          {names.slice(0, SHOWN_NAMES).join(' · ')}{' '}
          {count > SHOWN_NAMES && t('andMore', { count: formatNumber(count - SHOWN_NAMES) })}
        </Box>
      ))}
      {missing.some(({ may_create }) => may_create) && (
        <LabelledCheckbox
          label={t('createMissing')}
          checked={options.create_missing ?? false}
          onChange={(_event, create_missing) => change({ create_missing })}
        />
      )}
    </Alert>
  );
}

/** No name can be this, since names are trimmed. */
const NEW = ' new';

/** Offers the alike names for each unknown one. An answered name is no longer missing, and stays here to be changed. */
export function AlikeNames({ state: { options, change }, report: { missing, fields } }: StepProps) {
  const t = useTexts(IMPORT_TEXTS);
  const { names: answers = {} } = options;
  const questions = fields.flatMap(({ name: field, label }) => {
    const open = missing.find((each) => each.field === field)?.alike ?? [];
    const answered = Object.entries(answers[field] ?? {}).map(([name, answer]) => ({
      name,
      names: [answer],
    }));
    const byName = new Map([...answered, ...open].map((each) => [each.name, { ...each, field, label }]));
    return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name));
  });
  if (questions.length === 0) return null;

  function answer(field: string, name: string, meant: string) {
    const { [name]: _former, ...others } = answers[field] ?? {};
    change({ names: { ...answers, [field]: meant === NEW ? others : { ...others, [name]: meant } } });
  }
  return (
    <Alert
      severity="warning"
      sx={{ overflowWrap: 'anywhere', '& .MuiAlert-message': { flex: 1, overflow: 'visible' } }}
    >
      <AlertTitle>{t('didYouMean')}</AlertTitle>
      <Grid columns={{ xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' }} gap={1.5}>
        {questions.map(({ field, label, name, names }) => (
          <div key={`${field} ${name}`}>
            <strong>{`${label}: ${name}`}</strong>
            <RadioGroup
              aria-label={`${label}: ${name}`}
              value={answers[field]?.[name] ?? NEW}
              onChange={(_event, meant) => answer(field, name, meant)}
            >
              {[...names, NEW].map((each) => (
                <FormControlLabel
                  key={each}
                  value={each}
                  label={each === NEW ? t('asNew') : each}
                  control={<Radio size="small" />}
                />
              ))}
            </RadioGroup>
          </div>
        ))}
      </Grid>
    </Alert>
  );
}
