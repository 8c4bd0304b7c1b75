import type { TimeZoneField } from '../../resources/define/fields/time-zone';
import { plainText, type BrowserPart } from './browser-part';
import { NameSelect } from './inputs/NameSelect';

export const timeZonePart: BrowserPart<TimeZoneField> = {
  text: plainText,
  Input: (props) => <NameSelect {...props} names={Intl.supportedValuesOf('timeZone')} />,
};
