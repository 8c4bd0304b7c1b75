import port from '../../resources/shipping/port';
import { fromUnLocode } from '../features/spreadsheets/import/un-locode';
import type { Rules } from './rules';

/** Lets the published UN/LOCODE list be imported as ports, as it is. */
export default { resource: port, importing: { adapt: fromUnLocode } } satisfies Rules;
