import { useSearchParams } from 'react-router-dom';
import { isDay } from '../../../contract/calendar-day';
import { dayIn } from '../../../contract/instant';
import { REPORT_FIGURE_KEYS, REPORT_GROUP_KEYS } from '../../../contract/report';
import { useI18n } from '../../providers';

/** The report's period, grouping and charted figure. They live in the address, and start as this year by month. */
export function useReportQuery() {
  const [given, setGiven] = useSearchParams();
  const year = dayIn(new Date(), useI18n().timeZone).slice(0, 4);
  const dayOr = (name: string, otherwise: string) => [given.get(name) ?? ''].find(isDay) ?? otherwise;
  return {
    query: {
      start_date: dayOr('start_date', `${year}-01-01`),
      end_date: dayOr('end_date', `${year}-12-31`),
      by: REPORT_GROUP_KEYS.find((key) => key === given.get('by')) ?? 'month',
    },
    figure: REPORT_FIGURE_KEYS.find((key) => key === given.get('figure')) ?? 'shipments',
    set: (name: string, value: string) =>
      setGiven({ ...Object.fromEntries(given), [name]: value }, { replace: true }),
  };
}
