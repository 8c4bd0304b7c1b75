import { existsSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { say } from '../../i18n/server/say';
import { SchemaError } from '../../resources/define/catalogue';
import { Refusal, StartupError } from '../refusal';
import { backup, restore } from './backup';
import { demo } from './demo';
import { importCommand, pairs } from './import';
import { resetPassword } from './reset-password';
import { serve } from './serve';

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const program = new Command('haluan')
  .description(
    "A freight forwarder's website, shipment tracking and back office.\nSettings come from the environment and from .env.",
  )
  .version(version)
  .showHelpAfterError();

program.command('serve').description('serve the site, the admin and the API').action(serve);

program
  .command('demo')
  .description('fill an empty database with a sample company')
  .option('--shipments <count>', 'how many shipments to make', wholeNumber, 400)
  .action(demo);

program
  .command('import')
  .description('read a CSV or xlsx file into a resource; it exits with 1 if any row is bad')
  .argument('<resource>', 'such as transaction, transaction_status, shipper or port')
  .argument('<file>')
  .option('--commit', 'store it; otherwise this is a preview')
  .option('--mapping <field=heading>', 'take a field from this column; may be repeated', pairs)
  .option(
    '--defaults <field=value>',
    'give a field this value where the file has none; may be repeated',
    pairs,
  )
  .option('--date-order <order>', 'dmy or mdy, where the file does not show it')
  .option('--create-missing', 'make the shippers and other records that the file names')
  .option('--skip-invalid', 'store the good rows even if some are bad')
  .option('--skipped-file <path>', 'write the bad rows to this xlsx, with their reasons')
  .option('--sheet <name>', 'the sheet of a workbook')
  .option('--header-row <number>', 'the row with the headings', wholeNumber)
  .option('--countries <codes>', 'of a UN/LOCODE list, only these, such as ID,SG')
  .option('--json', 'print the report as JSON')
  .action(importCommand);

program
  .command('backup')
  .description('write the database and its files to one archive, also while the server runs')
  .argument('<file>')
  .action(backup);

program
  .command('restore')
  .description('verify an archive, and restore it into an empty database')
  .argument('<file>')
  .option('--force', 'replace what the database holds; stop the server first')
  .action(restore);

program
  .command('reset-password')
  .description('give a user a new password, make them active, and remove their second factor')
  .argument('<user>', 'their username')
  .action(resetPassword);

try {
  if (existsSync('.env')) process.loadEnvFile('.env');
  await program.parseAsync();
} catch (error) {
  const isExpected = error instanceof StartupError || error instanceof SchemaError;
  console.error(error instanceof Refusal ? say(error.phrase, 'en') : isExpected ? error.message : error);
  process.exitCode = 1;
}
