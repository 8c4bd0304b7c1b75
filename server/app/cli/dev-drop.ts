import { readConfig } from '../../config';
import { createLog } from '../../log';
import { currentSchema } from '../haluan';
import { openStorage } from '../storage';
import { dropUnclaimed } from '../upgrade/drop-unclaimed';
import { upgrade } from '../upgrade/upgrade';

/** The program behind `npm run dev -- --drop`. Only the development build has it, and `scripts/dev.js` checks whose data it is. */

try {
  const config = readConfig(process.env);
  const { catalogue, steps } = currentSchema();
  const { database, records } = await openStorage(config, createLog(config.logLevel), catalogue);
  const { tables } = records.reader;
  let dropped: string[] = [];
  await upgrade(database, tables, steps, {
    async afterSteps(target) {
      dropped = await dropUnclaimed(target, tables);
    },
  }).finally(() => database.close());
  console.log(
    dropped.length > 0
      ? `Dropped ${dropped.join(', ')}. Any other database that has them needs a step.`
      : 'Nothing had to be dropped.',
  );
} catch (error) {
  console.error(`Nothing was dropped. ${error instanceof Error ? error.message : error}`);
}
