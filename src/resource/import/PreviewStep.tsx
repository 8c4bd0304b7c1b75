import { mdiTrayArrowDown } from '@mdi/js';
import { Alert, Box, Typography } from '@mui/material';
import type { ImportFinding, ImportReport } from '../../../contract/calls/spreadsheets';
import { IMPORT_TEXTS } from '../../../i18n/import';
import { useI18n, useTexts } from '../../providers';
import { Grid, IconLabelButton, Inline, LabelledCheckbox, Muted, OUTLINE } from '../../ui';
import { AlikeNames, MissingNames } from './MissingNames';
import { ReportTable } from './ReportTable';
import type { StepProps } from './use-import';

/** What the import would do, or has done. */
export function PreviewStep({ state, report }: StepProps) {
  const t = useTexts(IMPORT_TEXTS);
  const { formatNumber } = useI18n();
  const { committed, invalid, mapping, rows, row_numbers } = report;
  const headings = Object.values(mapping);
  const findings = (list: ImportFinding[]) => ({
    headings: [t('rowNumber'), t('column'), t('problem')],
    rows: list.map(({ row, column, message }) => [String(row), column ?? '', message]),
    wrapped: 1,
  });

  return (
    <>
      {state.commit.data && (
        <Alert severity={committed ? 'success' : 'error'}>
          {t(committed ? 'importDone' : 'importFailed')}
        </Alert>
      )}
      <Counts report={report} />
      {!committed && <AlikeNames state={state} report={report} />}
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
      {report.change_count > 0 && (
        <ReportTable
          title={t('changesTitle', { count: formatNumber(report.change_count) })}
          headings={[t('rowNumber'), 'ID', t('oldAndNew')]}
          rows={report.changes.map(({ row, record, label, from, to }) => [
            String(row),
            record,
            `${label}: ${from ?? '–'} → ${to ?? '–'}`,
          ])}
          total={report.change_count}
          wrapped={1}
        />
      )}
      {report.warning_count > 0 && (
        <ReportTable
          title={t('warningsTitle', { count: formatNumber(report.warning_count) })}
          {...findings(report.warnings)}
        />
      )}
      {!committed && report.lists.length > 0 && (
        <ReportTable
          title={t('listsTitle')}
          headings={[t('rowNumber'), t('column'), t('asWritten'), t('asRead')]}
          rows={report.lists.map(({ row, column, text, values }) => [
            String(row),
            column ?? '',
            text,
            values.map((value) => value || '–').join('\n'),
          ])}
          wrapped={2}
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
