import type { TextFieldProps } from '@mui/material/TextField';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { TimePicker } from '@mui/x-date-pickers/TimePicker';
import { format, isValid, parse } from 'date-fns';
import { useState, type KeyboardEvent } from 'react';
import { YEARS } from '../../../contract/calendar-day';

/** Stands for something typed that is no day or time, so that the server refuses it by name. */
const NOT_REAL = '0000-00-00';
/** Times are picked on a day on which no zone changes its clocks. */
const QUIET_DAY = new Date(2001, 0, 10);

type PickerProps = Pick<
  TextFieldProps,
  'name' | 'label' | 'autoFocus' | 'disabled' | 'required' | 'error' | 'helperText' | 'sx'
> & {
  value: string;
  onChange(value: string): void;
};

/** Picks `YYYY-MM-DD`. The browser's zone plays no part: only the digits go in and come out. */
export function DayPicker({
  value,
  onChange,
  name,
  label,
  autoFocus,
  disabled,
  sx,
  ...textField
}: PickerProps) {
  const { onKeyUp, ...picked } = usePickerValue(value, 'yyyy-MM-dd', onChange);
  return (
    <DatePicker
      {...picked}
      {...{ name, label, autoFocus, disabled, sx }}
      format="dd/MM/yyyy"
      minDate={new Date(YEARS.first, 0, 1)}
      maxDate={new Date(YEARS.last, 11, 31)}
      slotProps={{
        textField: {
          ...textField,
          onKeyUp,
          error: textField.error || undefined,
          size: 'small',
          fullWidth: true,
        },
      }}
    />
  );
}

/** Picks `HH:MM`. */
export function ClockPicker({ value, onChange, name, label, disabled, required, error }: PickerProps) {
  const { onKeyUp, ...picked } = usePickerValue(value, 'HH:mm', onChange);
  return (
    <TimePicker
      {...picked}
      {...{ name, label, disabled }}
      ampm={false}
      format="HH:mm"
      referenceDate={QUIET_DAY}
      slotProps={{ textField: { required, error, onKeyUp, size: 'small', fullWidth: true } }}
    />
  );
}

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
    onChange: (date: Date | null) =>
      report(date, date === null ? '' : isValid(date) ? format(date, pattern) : NOT_REAL),
    // The picker calls a half-typed field empty, which would drop it without a word.
    onKeyUp({ currentTarget }: KeyboardEvent<HTMLElement>) {
      if (held.date === null)
        report(null, /\d/.test(currentTarget.querySelector('input')?.value ?? '') ? NOT_REAL : '');
    },
  };
}
