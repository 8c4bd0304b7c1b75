export { UserAccess as formFooter } from '../features/access/UserAccess';
