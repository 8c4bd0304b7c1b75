export { SettingsPage as Page } from '../features/settings/SettingsPage';
