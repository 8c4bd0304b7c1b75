export { DashboardPage as Page } from '../features/dashboard/DashboardPage';
