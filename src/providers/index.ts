/** What screens use of the providers. */
export { catalogue } from './catalogue';
export { useApi, useCall, useIsSaving, useRecord, useRow } from './use-api';
export { useCompany } from './use-company';
export { useI18n, useTexts, type I18n } from './use-i18n';
export { ProfileContext, useAuth, useProfile } from './use-profile';
export { useToast } from './use-toast';
