import { mdiCalendar, mdiClockOutline } from '@mdi/js';
import { TextField } from '@mui/material';
import { use, useState } from 'react';
import { NOT_A_DAY } from '../../../contract/calendar-day';
import { Icon, useModule } from '../../ui';
import { FormContext } from './form-context';
import type { PickerProps } from './MuiPicker';
import { readTypedDay } from './typed-day';

const load = () => import('./MuiPicker');

/** Picks a day or a time. The pickers' code is heavy, so a text input stands in until it is wanted and has come. */
export function Picker(props: PickerProps) {
  const { isTime, value, onChange, ...textField } = props;
  const module = useModule(use(FormContext).defersPickers ? undefined : load);
  const [hasFocus, setHasFocus] = useState(props.autoFocus);
  const [typed, setTyped] = useState<string>();
  if (module && !(hasFocus && typed !== undefined))
    return <module.MuiPicker {...props} autoFocus={hasFocus} />;

  function type(text: string) {
    const digits = text.replace(/\D/g, '');
    const time = digits.length === 4 ? `${digits.slice(0, 2)}:${digits.slice(2)}` : undefined;
    setTyped(text);
    onChange(digits && ((isTime ? time : readTypedDay(text)) ?? NOT_A_DAY));
  }

  const icon = (
    <Icon
      path={isTime ? mdiClockOutline : mdiCalendar}
      color="action"
      fontSize="medium"
      sx={{ pointerEvents: 'none' }}
    />
  );
  return (
    <TextField
      {...textField}
      value={typed ?? value.split('-').reverse().join('/')}
      onChange={(event) => type(event.target.value)}
      onFocus={() => setHasFocus(true)}
      onBlur={() => setHasFocus(false)}
      slotProps={{ input: { endAdornment: icon } }}
    />
  );
}
