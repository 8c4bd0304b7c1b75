import { mdiChartBar, mdiTrayArrowDown } from '@mdi/js';
import { Box, Card, Skeleton } from '@mui/material';
import { useState } from 'react';
import { isDay } from '../../../contract/calendar-day';
import { SHEET_FORMATS, type SheetFormat } from '../../../contract/import';
import { REPORT_FIGURES, REPORT_GROUPS } from '../../../contract/report';
import { REPORT_TEXTS } from '../../../i18n/report';
import reportScreen from '../../../resources/screens/shipment-report';
import { Picker } from '../../fields/inputs/Picker';
import { useCall, useI18n } from '../../providers';
import { Grid, MenuButton, Muted, Notice, Page, QueryState, Select, useDownload, useModule } from '../../ui';
import { ReportTable } from './ReportTable';
import { useReportQuery } from './use-report-query';

const CHART_HEIGHT = 280;
const loadChart = () => import('./ReportChart');

export function ReportPage() {
  const { t, label } = useI18n();
  const { query, figure, set } = useReportQuery();
  const isBackwards = query.end_date < query.start_date;
  const report = useCall('GET report/shipments', { query }, { enabled: !isBackwards, gcTime: 0 });
  const chart = useModule(loadChart);
  const download = useDownload((api, format: SheetFormat) =>
    api.download('GET report/shipments/export', { query: { ...query, format } }),
  );
  const choicesOf = (labels: typeof REPORT_GROUPS | typeof REPORT_FIGURES) =>
    Object.entries(labels).map(([key, each]) => [key, label(each)] as const);
  const rows = report.data;

  const formats = SHEET_FORMATS.map((format) => ({
    label: t(format),
    onClick: () => download.mutate(format),
  }));
  const exportButton = (
    <MenuButton icon={mdiTrayArrowDown} items={formats} loading={download.isPending}>
      {t('export')}
    </MenuButton>
  );
  return (
    <Page title={label(reportScreen.label)} actions={exportButton}>
      <Card sx={{ p: 2 }}>
        <Grid columns="repeat(auto-fit, minmax(150px, 1fr))" gap={1.5} sx={{ alignItems: 'start' }}>
          <DayInput
            name="start_date"
            label={label(REPORT_TEXTS.from)}
            value={query.start_date}
            onChange={set}
          />
          <DayInput
            name="end_date"
            label={label(REPORT_TEXTS.until)}
            value={query.end_date}
            problem={isBackwards && label(REPORT_TEXTS.endsBeforeStart)}
            onChange={set}
          />
          <Select
            label={label(REPORT_TEXTS.groupBy)}
            choices={choicesOf(REPORT_GROUPS)}
            value={query.by}
            onChange={(by) => set('by', by)}
          />
          <Select
            label={label(REPORT_TEXTS.chartOf)}
            choices={choicesOf(REPORT_FIGURES)}
            value={figure}
            onChange={(chosen) => set('figure', chosen)}
          />
        </Grid>
      </Card>
      <Card>
        <Box sx={{ p: 2 }}>
          {!isBackwards && <QueryState query={report} count={1} height={CHART_HEIGHT} />}
          {(isBackwards || rows?.length === 0) && (
            <Notice icon={mdiChartBar} title={label(REPORT_TEXTS.empty)} />
          )}
          {rows?.[0] &&
            (chart ? (
              <chart.ReportChart rows={rows} by={query.by} figure={figure} />
            ) : (
              <Skeleton variant="rounded" height={CHART_HEIGHT} />
            ))}
        </Box>
        {rows?.[0] && <ReportTable rows={rows} by={query.by} />}
        <Muted sx={{ p: 2 }}>{label(REPORT_TEXTS.method)}</Muted>
      </Card>
    </Page>
  );
}

interface DayInputProps {
  name: string;
  label: string;
  value: string;
  problem?: string | false;
  onChange(name: string, day: string): void;
}

/** Passes on only whole days. Until then it says that the report is still for the day that it had. */
function DayInput({ name, label, value, problem, onChange }: DayInputProps) {
  const { t } = useI18n();
  const [unfinished, setUnfinished] = useState<string>();
  const error = unfinished === undefined ? problem : t('notADay');

  function change(day: string) {
    setUnfinished(isDay(day) ? undefined : day);
    if (isDay(day)) onChange(name, day);
  }
  return (
    <Picker
      name={name}
      label={label}
      value={unfinished ?? value}
      error={Boolean(error)}
      helperText={error}
      onChange={change}
    />
  );
}
