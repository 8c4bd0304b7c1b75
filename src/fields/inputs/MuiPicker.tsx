import type { TextFieldProps } from '@mui/material';
import { AdapterDateFns } from '@mui/x-date-pickers/AdapterDateFns';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { TimePicker } from '@mui/x-date-pickers/TimePicker';
import { format, isValid, parse, setYear } from 'date-fns';
import { enGB } from 'date-fns/locale/en-GB';
import { id } from 'date-fns/locale/id';
import { useState, type KeyboardEvent } from 'react';
import { fullYear, NOT_A_DAY, YEARS } from '../../../contract/calendar-day';
import { PICKER_TEXTS_ID } from '../../../i18n/pickers';
import { useI18n } from '../../providers';

/** Times are picked on a day on which no zone changes its clocks. */
const QUIET_DAY = new Date(2001, 0, 10);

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
  const { onKeyUp, onBlur, hasShortYear, ...picked } = usePickerValue(
    value,
    isTime ? 'HH:mm' : 'yyyy-MM-dd',
    onChange,
  );
  const textField = {
    required,
    helperText,
    onKeyUp,
    onBlur,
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

const hasShortYear = (date: Date | null) => date !== null && date.getFullYear() < 100;

const withFullYear = (date: Date) =>
  hasShortYear(date) ? setYear(date, fullYear(date.getFullYear())) : date;

/** Keeps the picker's own date while it spells the form's text, since a new one would wipe a half-typed field. */
function usePickerValue(text: string, pattern: string, onChange: (text: string) => void) {
  const read = (): Date | null => (text === '' ? null : parse(text, pattern, QUIET_DAY));
  const [held, setHeld] = useState({ text, date: read() });
  if (held.text !== text) setHeld({ text, date: read() });

  function report(date: Date | null, spelt: string) {
    setHeld({ text: spelt, date });
    if (spelt !== text) onChange(spelt);
  }

  return {
    value: held.date,
    hasShortYear: hasShortYear(held.date),
    // A short year stays as it is typed while more digits may follow.
    onBlur: () => hasShortYear(held.date) && setHeld({ text, date: read() }),
    onChange: (date: Date | null) =>
      report(date, date === null ? '' : isValid(date) ? format(withFullYear(date), pattern) : NOT_A_DAY),
    // The picker calls a half-typed field empty, which would drop it without a word.
    onKeyUp({ currentTarget }: KeyboardEvent<HTMLElement>) {
      if (held.date === null)
        report(null, /\d/.test(currentTarget.querySelector('input')?.value ?? '') ? NOT_A_DAY : '');
    },
  };
}
