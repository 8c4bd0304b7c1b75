import port from '../../resources/shipping/port';
import { fromUnLocode } from '../spreadsheets/import/un-locode';
import type { Rules } from './rules';

export default { resource: port, importing: { adapt: fromUnLocode } } satisfies Rules;
