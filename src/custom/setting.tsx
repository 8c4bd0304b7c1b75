export { TestMailButton as listActions } from '../features/dashboard/TestMailButton';
