import { accounts } from '../features/accounts';
import { attachments } from '../features/attachments';
import { backup } from '../features/backup';
import { crud } from '../features/crud';
import { customers } from '../features/customers';
import type { Feature } from '../features/feature';
import { history } from '../features/history';
import { mail } from '../features/mail';
import { merge } from '../features/merge';
import { openApi } from '../features/openapi';
import { report } from '../features/report';
import { setup } from '../features/setup';
import { shipments } from '../features/shipments';
import { site } from '../features/site';
import { spreadsheets } from '../features/spreadsheets';
import { views } from '../features/views';

/** The application is built from these features. */
export const FEATURES: readonly Feature[] = [
  accounts,
  attachments,
  backup,
  crud,
  customers,
  history,
  mail,
  merge,
  openApi,
  report,
  setup,
  shipments,
  site,
  spreadsheets,
  views,
];
