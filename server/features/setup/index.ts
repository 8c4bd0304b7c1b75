import { sep } from 'node:path';
import { setupCalls, type SetupSteps } from '../../../contract/calls/setup';
import user from '../../../resources/access/user';
import transaction from '../../../resources/transactions/transaction';
import setting from '../../../resources/website/setting';
import { implement } from '../../http/route';
import { countRecords } from '../../records/list';
import { backupState } from '../backup/daily';
import type { Feature, Services } from '../feature';
import { readCompany } from '../site/settings';

/** The checklist of a new company. Each step is read from what is there, so nobody has to tick it. */
export const setup: Feature = {
  routes: (services) => implement(setupCalls, { 'GET dashboard/setup': () => stepsTaken(services) }),
};

async function stepsTaken({ records: { reader }, config, database }: Services): Promise<SetupSteps> {
  const company = await readCompany(reader);
  const backup = await backupState({ config, database });
  const isBesideData = (config.backupDir + sep).startsWith(config.dataDir + sep);
  const hasOwnName = ![undefined, setting.starter?.company_name?.value].includes(
    company.setting('company_name'),
  );
  return {
    brand: hasOwnName && company.logo !== undefined,
    contacts: ['email', 'whatsapp', 'whatsapp_url'].some((key) => company.setting(key)),
    colleagues: (await countRecords(reader, user, {})) > 1,
    shipments: (await countRecords(reader, transaction, {})) > 0,
    mail: Boolean(config.smtpUrl),
    backups: backup.state === 'ok' && backup.at !== null && !isBesideData,
  };
}
