import { existsSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { SchemaError } from '../../resources/define/catalogue';
import { StartupError } from '../refusal';
import { demo } from './demo';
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

try {
  if (existsSync('.env')) process.loadEnvFile('.env');
  await program.parseAsync();
} catch (error) {
  const isExpected = error instanceof StartupError || error instanceof SchemaError;
  console.error(isExpected ? error.message : error);
  process.exitCode = 1;
}
