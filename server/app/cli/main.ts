import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../../package.json';
import { isObject } from '../../../contract/envelope';
import { say } from '../../../i18n/server/say';
import { SchemaError } from '../../../resources/define/catalogue';
import { Refusal, StartupError, Unavailable } from '../../refusal';
import { loadEnvFile } from './env-file';
import type { ImportFlags } from './import';

/** Defines the `haluan` command. Subcommands are imported lazily, so the server starts quickly without the others. */

function parseCount(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** Parses a flag that is given as `field=value`, once for each field, or as a JSON object. */
function parsePairs(text: string, earlier: object = {}): object {
  const [, name, value] = /^([\w.]+)=(.*)$/s.exec(text) ?? [];
  if (name) return { ...earlier, [name]: value };
  try {
    const given: unknown = JSON.parse(text);
    if (isObject(given)) return { ...earlier, ...given };
  } catch {
    // Invalid JSON gets the error below.
  }
  throw new InvalidArgumentError('It must be field=value, or a JSON object.');
}

const program = new Command('haluan')
  .description(
    "A freight forwarder's website, shipment tracking and back office.\nSettings come from the environment and from .env.",
  )
  .version(version)
  .showHelpAfterError();

program
  .command('serve')
  .description('serve the site, the admin and the API')
  .action(async () => (await import('./serve')).serve());

program
  .command('demo')
  .description('fill an empty database with a sample company')
  .option('--shipments <count>', 'how many shipments to make', parseCount, 400)
  .action(async (flags: { shipments: number }) => (await import('./demo')).demo(flags));

program
  .command('import')
  .description('read a CSV or xlsx file into a resource; it exits with 1 if any row is bad')
  .argument('<resource>', 'such as transaction, transaction_status, shipper or port')
  .argument('<file>')
  .option('--commit', 'store it; otherwise this is a preview')
  .option('--mapping <field=heading>', 'take a field from this column; may be repeated', parsePairs)
  .option(
    '--defaults <field=value>',
    'give a field this value where the file has none; may be repeated',
    parsePairs,
  )
  .option('--date-order <order>', 'dmy or mdy, where the file does not show it')
  .option('--decimal-mark <mark>', 'comma or point, where the file does not show it')
  .option('--year <year>', 'the year of dates that have none', Number)
  .option('--include-hidden', 'also import rows that are hidden or filtered out')
  .option('--create-missing', 'make the shippers and other records that the file names')
  .option('--skip-invalid', 'store the good rows even if some are bad')
  .option('--skipped-file <path>', 'write the bad rows to this xlsx, with their reasons')
  .option('--sheet <name>', 'the sheet of a workbook')
  .option('--header-row <number>', 'the row with the headings', parseCount)
  .option('--countries <codes>', 'of a UN/LOCODE list, only these, such as ID,SG')
  .option('--json', 'print the report as JSON')
  .action(async (name: string, path: string, flags: ImportFlags) =>
    (await import('./import')).importCommand(name, path, flags),
  );

program
  .command('backup')
  .description('write the database and its files to one archive, also while the server runs')
  .argument('<file>')
  .action(async (path: string) => (await import('./backup')).backup(path));

program
  .command('restore')
  .description('verify an archive, and restore it into an empty database')
  .argument('<file>')
  .option('--force', 'replace what the database holds; it is refused while a server runs')
  .action(async (path: string, flags: { force?: boolean }) =>
    (await import('./backup')).restore(path, flags),
  );

program
  .command('doctor')
  .description(
    'try the database, files, mail, backup folder, clock and public address; it exits with 1 if one must be mended',
  )
  .action(async () => (await import('./doctor')).doctor());

program
  .command('reset-password')
  .description('give a user a new password, make them active, and remove their second factor')
  .argument('<user>', 'their username')
  .action(async (username: string) => (await import('./reset-password')).resetPassword(username));

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', () => undefined);

try {
  loadEnvFile('.env');
  await program.parseAsync();
} catch (error) {
  const isExpected = [StartupError, SchemaError, Unavailable].some((kind) => error instanceof kind);
  if (isExpected && error instanceof Error) console.error(error.message);
  else console.error(error instanceof Refusal ? say(error.phrase, 'en') : error);
  process.exitCode = 1;
}
