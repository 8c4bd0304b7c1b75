export { ReportPage as Page } from '../features/report/ReportPage';
