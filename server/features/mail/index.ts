import { HOUR_MS } from '../../clock';
import type { Feature } from '../feature';
import { sendDueMail } from './mail-sender';
import { mailServerRoutes } from './mail-server-routes';
import { deleteOldMail } from './outbox';
import { mailRoutes, unsubscribeRoutes } from './routes';
import { MAIL_TABLES } from './tables';

/** The outbox, sending from it, and unsubscribing. What a mail says is up to the rules that queue it. */
export const mail: Feature = {
  tables: MAIL_TABLES,
  routes: (services) => [
    ...unsubscribeRoutes(services.database, services.records.reader),
    ...mailServerRoutes(services),
    ...services.records.reader.catalogue.all.flatMap((resource) => mailRoutes(services.records, resource)),
  ],
  scheduledJobs: (services) => [
    {
      name: 'delete old mail',
      everyMs: HOUR_MS,
      isHousekeeping: true,
      erases: true,
      run: () => services.database.write(deleteOldMail),
    },
    ...(services.config.smtpUrl
      ? [{ name: 'send mail', everyMs: 1_000, run: () => sendDueMail(services) }]
      : []),
  ],
};
