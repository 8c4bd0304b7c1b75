import { mdiTrayArrowDown } from '@mdi/js';
import { Alert, AlertTitle, Box, Typography } from '@mui/material';
import type { ImportFinding, ImportReport } from '../../../contract/calls/spreadsheets';
import { IMPORT_TEXTS } from '../../../i18n/import';
import { useI18n, useTexts } from '../../providers';
import { Grid, IconLabelButton, Inline, LabelledCheckbox, Muted, OUTLINE } from '../../ui';
import { ReportTable } from './ReportTable';
import type { StepProps } from './use-import';

const SHOWN_NAMES = 12;

/** What the import would do, or has done. */
export function PreviewStep({ state, report }: StepProps) {
  const t = useTexts(IMPORT_TEXTS);
  const { formatNumber } = useI18n();
  const { committed, invalid, mapping, rows, row_numbers } = report;
  const headings = Object.values(mapping);
  const findings = (list: ImportFinding[]) => ({
    headings: [t('rowNumber'), t('column'), t('problem')],
    rows: list.map(({ row, column, message }) => [String(row), column ?? '', message]),
    wraps: true,
  });

  return (
    <>
      {state.commit.data && (
        <Alert severity={committed ? 'success' : 'error'}>
          {t(committed ? 'importDone' : 'importFailed')}
        </Alert>
      )}
      <Counts report={report} />
      {!committed && report.missing.length > 0 && <MissingNames state={state} report={report} />}
      {report.error_count > 0 && (
        <ReportTable
          title={t('errorsTitle', { count: formatNumber(report.error_count) })}
          {...findings(report.errors)}
        />
      )}
      {invalid > 0 && (
        <Inline gap={0} sx={{ justifyContent: 'space-between', mt: -1.5 }}>
          {!committed && (
            <LabelledCheckbox
              label={t('skipInvalid')}
              checked={state.skipsInvalid}
              onChange={(_event, isOn) => state.setSkipsInvalid(isOn)}
            />
          )}
          <IconLabelButton
            icon={mdiTrayArrowDown}
            label={t('downloadInvalid')}
            onClick={() => state.invalidRows.mutate()}
            loading={state.invalidRows.isPending}
          />
        </Inline>
      )}
      {report.warning_count > 0 && (
        <ReportTable
          title={t('warningsTitle', { count: formatNumber(report.warning_count) })}
          {...findings(report.warnings)}
        />
      )}
      {!committed && headings.length > 0 && (
        <ReportTable
          title={t('firstRows')}
          headings={[t('rowNumber'), ...headings]}
          rows={rows.map((row, at) => [
            String(row_numbers[at]),
            ...headings.map((heading) => row[heading] ?? ''),
          ])}
        />
      )}
    </>
  );
}

function Counts({ report }: { report: ImportReport }) {
  const t = useTexts(IMPORT_TEXTS);
  const { formatNumber } = useI18n();
  const counts = [
    ['countCreated', report.created],
    ['countUpdated', report.updated],
    ['countUnchanged', report.unchanged],
    ['countInvalid', report.invalid],
  ] as const;

  return (
    <Grid component="dl" columns={{ xs: '1fr 1fr', sm: 'repeat(4, 1fr)' }} gap={1.5} sx={{ m: 0 }}>
      {counts.map(([key, count]) => (
        <Box key={key} sx={{ px: 2, py: 1.5, ...OUTLINE }}>
          <Muted component="dt">{t(key)}</Muted>
          <Typography
            component="dd"
            variant="h1"
            color={key === 'countInvalid' && count > 0 ? 'error' : undefined}
          >
            {formatNumber(count)}
          </Typography>
        </Box>
      ))}
    </Grid>
  );
}

function MissingNames({ state: { options, change }, report: { missing } }: StepProps) {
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
