import port from '../../resources/shipping/port';
import { countrySplitter } from '../features/spreadsheets/import/port-countries';
import { fromUnLocode } from '../features/spreadsheets/import/un-locode';
import type { Rules } from './rules';

/** Lets the published UN/LOCODE list be imported as it is, and lets any import name a port with its country. */
export default {
  resource: port,
  importing: { adapt: fromUnLocode, splitName: countrySplitter() },
} satisfies Rules;
