import type { TextFieldProps } from '@mui/material';
import { AdapterDateFns } from '@mui/x-date-pickers/AdapterDateFns';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { TimePicker } from '@mui/x-date-pickers/TimePicker';
import { enGB } from 'date-fns/locale/en-GB';
import { id } from 'date-fns/locale/id';
import { YEARS } from '../../../contract/calendar-day';
import { PICKER_TEXTS_ID } from '../../../i18n/pickers';
import { useI18n } from '../../providers';
import { QUIET_DAY, usePickerValue } from './use-picker-value';

const DAYS = { minDate: new Date(YEARS.first, 0, 1), maxDate: new Date(YEARS.last, 11, 31) };

export interface PickerProps extends Pick<
  TextFieldProps,
  'name' | 'label' | 'autoFocus' | 'disabled' | 'required' | 'error' | 'helperText' | 'sx'
> {
  /** It picks `HH:MM` instead of `YYYY-MM-DD`. */
  isTime?: boolean;
  value: string;
  onChange(value: string): void;
}

/** The browser's zone plays no part: only the digits go in and come out. Both locales put the day first. */
export function MuiPicker({ isTime, value, onChange, required, error, helperText, ...picker }: PickerProps) {
  const locale =
    useI18n().language === 'id'
      ? { adapterLocale: id, localeText: PICKER_TEXTS_ID }
      : { adapterLocale: enGB };
  const { typing, hasShortYear, ...picked } = usePickerValue(value, Boolean(isTime), onChange);
  const textField = {
    required,
    helperText,
    ...typing,
    error: error || (hasShortYear ? false : undefined),
    size: 'small',
    fullWidth: true,
  } as const;
  const props = { ...picker, ...picked, slotProps: { textField } };
  return (
    <LocalizationProvider dateAdapter={AdapterDateFns} {...locale}>
      {isTime ? (
        <TimePicker {...props} ampm={false} format="HH:mm" referenceDate={QUIET_DAY} />
      ) : (
        <DatePicker {...props} {...DAYS} format="dd/MM/yyyy" />
      )}
    </LocalizationProvider>
  );
}
